#include "cli/commands/commands.hpp"
#include "cli/helper_programs.hpp"
#include "cli/referee/options.hpp"
#include "console/serve_options.hpp"

int main(int argc, char** argv) {
  using namespace boggle::cli;
  Command program{"boggle", "Solve Boggle boards, referee bots, and play",
                  "  boggle solve NEEA BART TIEN TREF\n"
                  "  boggle roll --count 1000 | boggle score\n"
                  "  boggle serve\n"
                  "  boggle solve --help"};
  for (const auto add : {add_solve, add_score, add_check, add_roll, add_puzzle, add_stats, add_best,
                         add_prove, add_tally, add_play})
    add(program);
  hand_over(ServeOptions::add_command(program, nullptr), "server", argv);
  hand_over(BackupOptions::add_command(program, nullptr), "server", argv);
  hand_over(add_match(program, nullptr), "referee", argv);
  hand_over(add_tournament(program, nullptr), "referee", argv);
  hand_over(add_grade(program, nullptr), "referee", argv);
  hand_over(add_kit(program, nullptr), "referee", argv);
  for (const auto add : {add_bot, add_dict, add_bench, add_manual}) add(program);
  return run_program(program, argc, argv);
}
