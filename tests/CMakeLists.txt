find_package(GTest REQUIRED)
include(GoogleTest)

# The linter looks for its settings beside the files of the unity build.
configure_file(.clang-tidy .clang-tidy COPYONLY)

# Tests take longer to compile than to run, and it is the product that the sanitizers watch.
add_compile_options(-O0 -fno-sanitize=all)
set(CMAKE_UNITY_BUILD ${BOGGLE_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_library(boggle-test-support STATIC support/naive.cpp support/samples.cpp support/folder.cpp)
target_compile_options(boggle-test-support PRIVATE -O1)
target_compile_definitions(boggle-test-support PUBLIC BOGGLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(boggle-test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(boggle-test-support PUBLIC
  boggle::boggle boggle::words boggle-settings boggle-deps::zlib GTest::gmock GTest::gtest_main)

if(NOT BOGGLE_ALL_TESTS)
  # Each of these starts dozens of JVMs.
  set(filter TEST_FILTER "-Students.Can*:Students.Carl*:Students.Grin*:Students.Prin*:Students.TheWhole*\
:Students.Slow*:Students.ATournament*:Students.AFolder*:Students.Stray*:Students.Words*:Students.Only*\
:Students.Every*:Students.What*:Students.ABroken*:Students.JavaHome*")
endif()

function(boggle_test name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE boggle-test-support)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES ${filter})
endfunction()

boggle_test(unit-tests
  core/board_test.cpp core/dice_test.cpp core/notation_test.cpp os/text_reader_test.cpp
  dictionary/compiled_test.cpp dictionary/dictionary_test.cpp
  solver/baseline_test.cpp solver/bonus_test.cpp solver/solver_test.cpp solver/verdict_test.cpp
  player/player_test.cpp game/game_test.cpp generate/generate_test.cpp generate/puzzle_test.cpp
  proof/merger_test.cpp proof/prover_test.cpp
  rooms/family_test.cpp rooms/faults_test.cpp rooms/games_test.cpp rooms/guards_test.cpp
  rooms/puzzles_test.cpp rooms/seats_test.cpp rooms/settings_test.cpp)
target_link_libraries(unit-tests PRIVATE boggle-rooms)

# It replaces operator new, which the sanitizers do too.
if(NOT BOGGLE_SANITIZE)
  boggle_test(allocation-tests solver/allocation_test.cpp)
endif()

# The AVX-512 kernel's own source on SIMDe's portable intrinsics, so that any CPU tests it.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64" AND BOGGLE_ALL_TESTS AND NOT BOGGLE_SANITIZE)
  add_library(boggle-emulated-avx512 OBJECT ${PROJECT_SOURCE_DIR}/src/solver/kernels/avx512.cpp)
  target_include_directories(boggle-emulated-avx512 SYSTEM BEFORE PRIVATE support/emulated)
  target_compile_definitions(boggle-emulated-avx512 PRIVATE BOGGLE_EMULATE_TARGET
    search_avx512=search_emulated walk_avx512=walk_emulated spread_avx512=spread_emulated)
  target_compile_options(boggle-emulated-avx512 PRIVATE -O1 -Wno-psabi)
  set_target_properties(boggle-emulated-avx512 PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(boggle-emulated-avx512 PRIVATE boggle::boggle boggle-settings)
  boggle_test(emulated-tests solver/emulated_test.cpp $<TARGET_OBJECTS:boggle-emulated-avx512>)
endif()

if(BOGGLE_PROGRAM AND BOGGLE_REFEREE)
  boggle_test(cli-tests support/program.cpp cli/commands_test.cpp cli/terminal_test.cpp
    cli/game_commands_test.cpp cli/outputs_test.cpp cli/prove_test.cpp cli/publishing_test.cpp
    cli/puzzle_test.cpp cli/reading_test.cpp cli/word_lists_test.cpp referee/assignment_test.cpp referee/exports_test.cpp
    referee/fairness_test.cpp referee/grade_test.cpp referee/kit_test.cpp referee/marks_test.cpp
    referee/solutions_test.cpp referee/tournament_test.cpp)
  target_compile_definitions(cli-tests PRIVATE BOGGLE_PROGRAM="$<TARGET_FILE:boggle-cli>"
    BOGGLE_KIT_BOT="$<TARGET_FILE:bot>")
  add_subdirectory(${PROJECT_SOURCE_DIR}/kits/cpp kit)
  add_dependencies(cli-tests boggle-cli boggle-referee-program bot)

  # The package tests build it from outside; this is for the linter.
  add_library(example OBJECT EXCLUDE_FROM_ALL package/example/main.cpp)
  target_link_libraries(example PRIVATE boggle::boggle)
endif()

function(boggle_script_test name script)
  add_test(NAME ${name} COMMAND ${BOGGLE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${script}.test.js ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT BOGGLE_PROGRAM=$<TARGET_FILE:boggle-cli> COST 100 TIMEOUT 900)
endfunction()

if(BOGGLE_SERVER AND BOGGLE_WASM)
  boggle_script_test(browser/solo-on-site browser/solo site)
  boggle_script_test(browser/published-on-site browser/published site)
  boggle_script_test(browser/given-on-site browser/given site)
  foreach(script browser/site js/front_ends js/package js/solver)
    boggle_script_test(${script} ${script})
  endforeach()
endif()

if(BOGGLE_SERVER)
  foreach(script browser/feel browser/given browser/published browser/rooms
                 browser/solo browser/texts browser/units server/addresses server/faults server/games server/guards server/page server/samples)
    boggle_script_test(${script} ${script})
  endforeach()
endif()

if(BOGGLE_SERVER AND BOGGLE_REFEREE)
  add_library(disk-faults MODULE support/disk_faults.cpp)
  target_link_libraries(disk-faults PRIVATE boggle-settings ${CMAKE_DL_LIBS})
  boggle_script_test(faults/disk faults/disk $<TARGET_FILE:disk-faults>)
endif()

if(BOGGLE_SERVER AND BOGGLE_ALL_TESTS)
  boggle_script_test(browser/forgiving browser/forgiving)
  boggle_script_test(package/package package/package)
  set_tests_properties(package/package PROPERTIES COST 200)
endif()

find_program(BOGGLE_CADDY caddy)
if(BOGGLE_SERVER AND BOGGLE_ALL_TESTS AND BOGGLE_CADDY)
  boggle_script_test(browser/proxy browser/proxy ${BOGGLE_CADDY})
endif()

if(BOGGLE_PYTHON AND BOGGLE_PROGRAM)
  add_test(NAME python COMMAND ${Python_EXECUTABLE} -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(python PROPERTIES COST 100
    ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;WORDFREQ_DIR=${BOGGLE_WORDFREQ_DIR};BOGGLE_PROGRAM=$<TARGET_FILE:boggle-cli>")
endif()

if(BOGGLE_SERVER AND BOGGLE_REFEREE AND BOGGLE_PYTHON AND BOGGLE_WASM)
  add_test(NAME guides COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/guides/check_guides.py $<TARGET_FILE:boggle-cli>)
  set_tests_properties(guides PROPERTIES COST 100)
endif()

# Compiled without a fuzzer, so that the build and the linter keep them sound.
add_library(fuzz-targets OBJECT fuzz/affixes.cpp fuzz/board.cpp fuzz/compiled.cpp fuzz/rooms.cpp
  fuzz/sheet.cpp fuzz/word_list.cpp)
set_target_properties(fuzz-targets PROPERTIES UNITY_BUILD OFF EXCLUDE_FROM_ALL $<NOT:$<BOOL:${BOGGLE_ALL_TESTS}>>)
target_include_directories(fuzz-targets PRIVATE .)
target_link_libraries(fuzz-targets PRIVATE boggle::boggle boggle-settings boggle-rooms)
