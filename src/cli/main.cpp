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
  const auto end_group = [&](const char* heading) {
    for (Command& command : program.subcommands)
      if (command.heading.empty()) command.heading = heading;
  };
  for (const auto add : {add_solve, add_score, add_check, add_stats}) add(program);
  end_group("Solving");

  for (const auto add : {add_roll, add_puzzle, add_best, add_prove}) add(program);
  end_group("Making boards");

  hand_over(ServeOptions::add_command(program, nullptr), "server", argv);
  for (const auto add : {add_play, add_tally}) add(program);
  hand_over(BackupOptions::add_command(program, nullptr), "server", argv);
  end_group("Playing");

  hand_over(add_kit(program, nullptr), "referee", argv);
  hand_over(add_grade(program, nullptr), "referee", argv);
  hand_over(add_match(program, nullptr), "referee", argv);
  hand_over(add_tournament(program, nullptr), "referee", argv);
  add_bot(program);
  end_group("Teaching");

  for (const auto add : {add_dict, add_bench, add_manual}) add(program);
  end_group("Tools");
  return run_program(program, argc, argv);
}
