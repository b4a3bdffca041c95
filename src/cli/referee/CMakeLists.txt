boggle_program(boggle-referee-program boggle-referee COLD
  SOURCES main.cpp contest.cpp grade.cpp gradescope_kit.cpp kit.cpp marking.cpp marks_folder.cpp
          match.cpp options.cpp tournament.cpp
  ABOVE console referee
  USES boggle-compact-words)
