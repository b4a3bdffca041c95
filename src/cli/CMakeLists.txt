boggle_program(boggle-cli boggle
  SOURCES main.cpp constraint_options.cpp helper_programs.cpp hunt_journal.cpp puzzle_sheet.cpp
          screen.cpp selection_options.cpp tally_text.cpp themes.cpp
          best.cpp bot.cpp check.cpp dict.cpp manual.cpp play.cpp puzzle.cpp roll.cpp score.cpp
          solve.cpp tally.cpp bench/bench.cpp bench/board_sets.cpp referee/options.cpp
          stats/chart.cpp stats/report.cpp stats/stats.cpp
  ABOVE console player)

file(RELATIVE_PATH path_to_helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/boggle)
target_compile_definitions(boggle-cli PRIVATE BOGGLE_PATH_TO_HELPERS="${path_to_helpers}")

if(LINUX AND NOT BOGGLE_SANITIZE)
  # Loading libstdc++ would take longer than solving the board.
  target_link_options(boggle-cli PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed)
endif()
