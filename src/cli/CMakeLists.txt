add_executable(boggle-cli
  main.cpp board_list.cpp dice_options.cpp drawing.cpp puzzle_sheet.cpp screen.cpp tally_text.cpp
  best.cpp check.cpp dict.cpp manual.cpp play.cpp roll.cpp score.cpp serve.cpp solve.cpp tally.cpp
  bench/bench.cpp bench/board_sets.cpp
  referee/bot.cpp referee/field.cpp referee/grade.cpp referee/match.cpp referee/tournament.cpp)
set_target_properties(boggle-cli PROPERTIES
  OUTPUT_NAME boggle
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(boggle-cli PRIVATE boggle-console boggle-referee)

file(RELATIVE_PATH path_to_server
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/boggle/boggle-server)
set_source_files_properties(serve.cpp PROPERTIES
  COMPILE_DEFINITIONS BOGGLE_PATH_TO_SERVER="${path_to_server}")

if(NOT BOGGLE_SANITIZE)
  # Loading libstdc++ would take longer than solving the board.
  target_link_options(boggle-cli PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed)
endif()
