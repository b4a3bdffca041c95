#include "cli/commands.hpp"
#include "cli/referee/field.hpp"
#include "console/console.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "referee/limits.hpp"

#include <fmt/format.h>

namespace boggle::cli {
namespace {

struct Args {
  FieldOptions field;
  std::optional<std::string> board;
  std::optional<std::uint64_t> round;
  bool json = false;
};

std::string rows_of(const Board& board) {
  std::string text(trimmed(to_string(board), "/"));
  std::ranges::replace(text, '/', '\n');
  return text + '\n';
}

Exit match(const Args& args) {
  only_operand(args.field.players, "player");
  if (args.round && (args.board || !args.field.dice.given_seed))
    throw Error("--round needs the --seed of the tournament, and no --board");
  const Field field(args.field, args.field.dice.seed());
  const auto& [dictionary, rules, dice, seed] = field.series;
  const Board board = args.board
                          ? args.field.boards.board_of({&*args.board, 1}, dictionary.folding())
                          : dice.shake(seed, args.round.value_or(1) - 1);
  Solver solver(dictionary, rules);
  const referee::Puzzle puzzle = referee::puzzle_of(board, solver);

  referee::Contestant contestant(field.entrants.front(), field.conditions);
  referee::Play play = contestant.play(puzzle);
  contestant.retire(play);
  std::int64_t points = 0;
  for (const WordIndex word : play.words) points += puzzle.key.points(word);

  print_error(contestant.log().text());
  Json faults = Json::array();
  for (const auto& [fault, reason] : play.incidents)
    faults.push_back({{"fault", name_of(fault)}, {"reason", reason}});
  if (args.json)
    print(dump({{"seed", seed},
                {"board", to_string(board)},
                {"possible_words", puzzle.key.size()},
                {"words", play.words.size()},
                {"points", points},
                {"illegal", play.illegal.size()},
                {"wall_us", play.time.count()},
                {"faults", faults}}) +
          '\n');
  else
    print(fmt::format("{}(Possible words: {})\n    Score for {} words: {}\n", rows_of(board),
                      puzzle.key.size(), play.words.size(), points));
  for (const std::string& word : play.illegal)
    note(referee::why_illegal(word, board, dictionary, rules));
  for (const auto& [fault, reason] : play.incidents)
    print_error(fmt::format("boggle: {}: {}\n", name_of(fault), reason));
  return play.has(referee::Fault::startup) || play.has(referee::Fault::compile) ? Exit::no
                                                                                : Exit::done;
}

}  // namespace

void add_match(Command& program) {
  Command& command =
      program.add("match", "Have one bot play one board",
                  "  boggle match take-three --seed 27\n"
                  "  boggle match \"me=python3 bot.py\" --board NEEA/BART/TIEN/TREF\n"
                  "  boggle match ann.tar --dict words.txt");
  Args& args = command.runs(match);
  command.option("--board", "BOARD", "This board, in place of a rolled one",
                 [&args](std::string_view board) { args.board = board; });
  command.option("--round", "N", "The board of that round of a tournament with this --seed",
                 [&args](std::string_view text) {
                   args.round = parse_number(text, 1, referee::limits::rounds);
                 });
  command.flag("--json", "Print JSON", args.json);
  args.field.declare(command, "10s");
}

}  // namespace boggle::cli
