boggle_program(boggle-cli boggle
  SOURCES helper_programs.cpp main.cpp bench/board_sets.cpp commands/bench.cpp commands/best.cpp
          commands/bot.cpp commands/check.cpp commands/dict.cpp commands/manual.cpp
          commands/play.cpp commands/prove.cpp commands/puzzle.cpp commands/roll.cpp
          commands/score.cpp commands/solve.cpp commands/stats.cpp commands/tally.cpp
          options/board_file.cpp options/puzzle_plan.cpp options/selection.cpp
          options/typed_dates.cpp options/word_files.cpp output/chart.cpp output/puzzle_pages.cpp
          output/proof_text.cpp output/puzzle_printer.cpp
          output/hunt_journal.cpp output/proof_journal.cpp output/puzzle_sheet.cpp
          output/scored_boards.cpp output/screen.cpp output/search_journal.cpp output/statistics.cpp
          output/tally_text.cpp referee/options.cpp
  ABOVE console pages player proof words)

file(RELATIVE_PATH path_to_helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/boggle)
target_compile_definitions(boggle-cli PRIVATE BOGGLE_PATH_TO_HELPERS="${path_to_helpers}")
