add_executable(boggle-cli
  main.cpp command.cpp console.cpp options.cpp dice_options.cpp board_list.cpp drawing.cpp
  check.cpp dict.cpp roll.cpp score.cpp solve.cpp
  bench/bench.cpp bench/board_sets.cpp
  referee/bot.cpp referee/field.cpp referee/grade.cpp referee/match.cpp referee/tournament.cpp)
set_target_properties(boggle-cli PROPERTIES
  OUTPUT_NAME boggle
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(boggle-cli PRIVATE BOGGLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(boggle-cli PRIVATE
  boggle-referee boggle::words boggle-settings
  CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json)

if(NOT BOGGLE_SANITIZE)
  # Loading libstdc++ would take longer than solving the board.
  target_link_options(boggle-cli PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed)
endif()
