// The program that `boggle match`, `tournament`, `grade` and `kit` hand over to, so that `boggle
// solve` neither waits for the referee to compile nor loads its libraries.

#include "cli/referee/commands.hpp"

int main(int argc, char** argv) {
  using namespace boggle::cli;
  Command program{"boggle", {}};
  add_match(program, run_match);
  add_tournament(program, run_tournament);
  add_grade(program, run_grade);
  add_kit(program, run_kit);
  return run_program(program, argc, argv);
}
