boggle_program(boggle-referee-program boggle-referee
  SOURCES main.cpp contest.cpp grade.cpp kit.cpp match.cpp options.cpp tournament.cpp
  ABOVE console referee)
