#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/dice_options.hpp"
#include "cli/options.hpp"
#include "core/json.hpp"

#include <fmt/format.h>

namespace boggle::cli {
namespace {

struct Args {
  std::uint64_t count = 1;
  bool json = false;
  DiceOptions dice;
  BoardOptions boards;
  WordOptions words;
};

Exit roll(const Args& args) {
  const Dice dice = args.dice.dice(args.boards, args.words, [&] { return args.words.load(); });
  const std::uint64_t seed = args.dice.seed();
  std::string text = args.json ? fmt::format(R"({{"seed":{},"boards":[)", seed) : "";
  for (std::uint64_t number = 0; number < args.count; ++number) {
    const std::string board = to_string(dice.shake(seed, number));
    if (args.json)
      text.append(number == 0 ? "" : ",").append(dump({{"board", board}}));
    else
      text.append(board) += '\n';
    print_if_full(text);
  }
  print(args.json ? text + "]}\n" : text);
  return Exit::done;
}

}  // namespace

void add_roll(Command& program) {
  Command& command = program.add("roll", "Shake the dice and print boards, one a line",
                                 "  boggle roll | boggle solve\n"
                                 "  boggle roll --seed 27 --count 10 --dice classic\n"
                                 "  boggle roll --size 100x100 > large.txt");
  Args& args = command.runs(roll);
  command.option("--count", "N", "How many boards; 1 by default",
                 [&args](std::string_view text) { args.count = parse_number(text, 0, INT64_MAX); });
  args.dice.declare(command);
  args.boards.declare(command);
  args.words.declare(command);
  command.flag("--json", "Print JSON, with the seed", args.json);
}

}  // namespace boggle::cli
