#include "cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace boggle::cli;
  Command program{"boggle", "Solve Boggle boards, referee bots, and play",
                  "  boggle solve NEEA BART TIEN TREF\n"
                  "  boggle roll --count 1000 | boggle score\n"
                  "  boggle serve\n"
                  "  boggle solve --help"};
  for (const auto add : {add_solve, add_score, add_check, add_roll, add_best, add_tally, add_play})
    add(program);
  add_serve(program, argv);
  for (const auto add :
       {add_match, add_tournament, add_grade, add_bot, add_dict, add_bench, add_manual})
    add(program);
  return run_program(program, argc, argv);
}
