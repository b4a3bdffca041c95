#include "cli/referee/commands.hpp"
#include "cli/referee/contest.hpp"
#include "console/console.hpp"
#include "text/format.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace boggle::cli {
namespace {

std::string rows_of(const Board& board) {
  std::string text(trimmed(to_string(board), "/"));
  std::ranges::replace(text, '/', '\n');
  return text + '\n';
}

}  // namespace

Exit run_match(const MatchOptions& args) {
  only_operand(args.contest.players, "player");
  if (args.round && (args.board || !args.contest.dice.given_seed))
    throw Error("--round needs the --seed of the tournament, and no --board");
  const Contest contest(args.contest, args.contest.dice.seed());
  const auto& [dictionary, rules, dice, seed] = contest.series;
  const Board board = args.board
                          ? args.contest.boards.board_of({&*args.board, 1}, dictionary.folding(),
                                                         args.contest.words.list.encoding)
                          : dice.shake(seed, args.round.value_or(1) - 1);
  if (board.has_bonuses()) throw Error("bots play plain boards: their protocol has no bonuses");
  Solver solver(dictionary, rules);
  const referee::Puzzle puzzle = referee::puzzle_of(board, solver);

  referee::Contestant contestant(contest.entrants.front(), contest.conditions);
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
    print(formatted("{}(Possible words: {})\n    Score for {} words: {}\n", rows_of(board),
                    puzzle.key.size(), play.words.size(), points));
  for (const std::string& word : play.illegal)
    note(referee::why_illegal(word, board, dictionary, rules));
  for (const auto& [fault, reason] : play.incidents)
    print_error(formatted("boggle: {}: {}\n", name_of(fault), reason));
  return play.has(referee::Fault::startup) || play.has(referee::Fault::compile) ? Exit::no
                                                                                : Exit::done;
}

}  // namespace boggle::cli
