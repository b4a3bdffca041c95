# How the project's own targets are compiled.

set(CMAKE_CXX_EXTENSIONS OFF)

add_library(boggle-settings INTERFACE)
target_compile_features(boggle-settings INTERFACE cxx_std_20)
target_include_directories(boggle-settings INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(boggle-settings INTERFACE boggle-deps::fmt boggle-deps::json)
target_compile_options(boggle-settings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
  -ffunction-sections -fdata-sections
  # GCC 12 sees overlapping copies in ordinary string concatenation (its bug 105651), and takes the
  # files of a unity build for headers.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-subobject-linkage -fno-semantic-interposition>)

# WebAssembly cannot ask at run time: a module has vectors or does not load.
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -fwasm-exceptions)
  add_link_options(-msimd128 -fwasm-exceptions)
endif()

if(MINGW)
  enable_language(RC)
  target_compile_definitions(boggle-settings INTERFACE
    NOMINMAX=1 WIN32_LEAN_AND_MEAN _FILE_OFFSET_BITS=64 _WIN32_WINNT=0x0A00)
  # GCC does not align Windows' stack for AVX (its bug 54412).
  target_compile_options(boggle-settings INTERFACE
    $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
endif()

# libc++ has std::stop_token only with this flag before version 20, and its users need it too.
include(CheckCXXSymbolExists)
block()
  set(CMAKE_CXX_STANDARD 20)
  check_cxx_symbol_exists(__cpp_lib_jthread version BOGGLE_HAS_STOP_TOKEN)
endblock()

if(BOGGLE_SANITIZE)
  add_compile_options(-fsanitize=${BOGGLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # Checks at every use of a pointer take most of UBSan's time to compile, and ASan sees the faults.
  add_compile_options(-fno-sanitize=null,vptr,pointer-overflow,object-size)
  add_link_options(-fsanitize=${BOGGLE_SANITIZE})
endif()

# Most of a file's time goes on the headers and templates that its neighbours have too, so a
# target's files are compiled as one. Their private names must therefore differ.
function(boggle_configure target)
  cmake_parse_arguments(PARSE_ARGV 1 its "HOT;COLD" "" "SOURCES;ABOVE;USES")
  list(TRANSFORM its_ABOVE PREPEND boggle-)
  target_link_libraries(${target}
    PUBLIC ${its_ABOVE}
    PRIVATE $<BUILD_INTERFACE:boggle-settings> ${its_USES})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${BOGGLE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  if(NOT its_HOT)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O$<IF:$<BOOL:${its_COLD}>,1,2>>>)
  elseif(BOGGLE_SANITIZE)
    target_compile_options(${target} PRIVATE -O1)
  endif()
endfunction()

# A folder of src/ as a library. HOT is for one that gains from -O3, and COLD for one that is
# in no inner loop, and so may compile faster.
function(boggle_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "HOT;COLD" "" "SOURCES;ABOVE;USES")
  list(TRANSFORM layer_SOURCES PREPEND ${PROJECT_SOURCE_DIR}/src/${name}/)
  add_library(boggle-${name} STATIC ${layer_SOURCES})
  boggle_configure(boggle-${name} ${ARGN})
  # A game engine's plug-in is a shared library.
  if(NOT EMSCRIPTEN)
    set_target_properties(boggle-${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  target_compile_features(boggle-${name} PUBLIC cxx_std_20)
  if(NOT BOGGLE_HAS_STOP_TOKEN)
    target_compile_options(boggle-${name} PUBLIC -fexperimental-library)
  endif()
  target_include_directories(boggle-${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

# A program, at the top of the build folder.
function(boggle_program target file)
  cmake_parse_arguments(PARSE_ARGV 2 program "COLD" "" "SOURCES;ABOVE;USES")
  add_executable(${target} ${program_SOURCES})
  boggle_configure(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${file} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # Another distribution's libstdc++ may be older, and loading it takes longer than solving a board.
  # A static libgcc would need glibc 2.35.
  if(LINUX AND NOT BOGGLE_SANITIZE)
    target_link_options(${target} PRIVATE -static-libstdc++ LINKER:--gc-sections,--as-needed)
    target_link_libraries(${target} PRIVATE boggle-older-glibc)
  endif()
  if(MINGW)
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src/os/windows/utf8.rc)
  endif()
endfunction()

# A program of tools/, which only the build runs.
function(boggle_tool name)
  string(REPLACE - _ file ${name})
  add_executable(boggle-${name} EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/${file}.cpp)
  boggle_configure(boggle-${name} ${ARGN} ABOVE files)
endfunction()
