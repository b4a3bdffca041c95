#include "cli/commands/commands.hpp"
#include "cli/output/puzzle_sheet.hpp"
#include "console/console.hpp"
#include "console/countdown.hpp"
#include "console/options.hpp"
#include "dictionary/as_spelled.hpp"
#include "game/vocabulary.hpp"
#include "json/answers.hpp"
#include "solver/parallel.hpp"
#include "text/format.hpp"

#include <atomic>

namespace boggle::cli {
namespace {

struct RollArgs : GameOptions {
  std::uint64_t count = 1;
  bool svg = false;
};

/// Prints boards as they come, as lines or as one JSON object.
class Listing {
public:
  Listing(bool is_json, std::uint64_t seed)
      : is_json_(is_json), text_(is_json ? formatted(R"({{"seed":{},"boards":[)", seed) : "") {}

  void add(const Board& board, std::optional<Totals> totals = {}) {
    if (is_json_)
      text_.append(std::exchange(is_empty_, false) ? "" : ",")
          .append(dump(totals ? json_of(to_string(board), *totals)
                              : Json{{"board", to_string(board)}}));
    else
      text_.append(to_string(board)) += '\n';
    print_if_full(text_);
  }

  void flush() { print_or_end(std::exchange(text_, {})); }
  void close() { print(is_json_ ? text_ + "]}\n" : text_); }

private:
  bool is_json_;
  std::string text_;
  bool is_empty_ = true;
};

void roll_to_order(std::span<Setup> setups, std::uint64_t seed, std::uint64_t count,
                   const Deadline& deadline, Listing& listing) {
  ProgressBar bar("Rolling");
  for (std::uint64_t first = 0; first < count;) {
    std::vector<std::optional<ScoredBoard>> rolls(
        std::min<std::uint64_t>(count - first, 16 * setups.size()));
    std::vector<std::exception_ptr> misses(rolls.size());
    // Numbers are taken in order, so every board before a miss is there.
    std::atomic<std::size_t> next = 0;
    in_parallel(setups.size(), [&](std::size_t thread) {
      for (std::size_t i = 0; (i = next++) < rolls.size();) try {
          rolls[i] = setups[thread].roll_to_order(seed, first + i, deadline);
        } catch (const Error&) {
          misses[i] = std::current_exception();
          next = rolls.size();
        }
    });
    bar.clear();
    for (std::size_t i = 0; i < rolls.size(); ++i, ++first) {
      if (misses[i]) std::rethrow_exception(misses[i]);
      listing.add(rolls[i]->board, rolls[i]->totals);
    }
    listing.flush();
    bar.show(static_cast<double>(first) / static_cast<double>(count));
  }
}

Exit roll_sheet(const RollArgs& args, Setup& setup) {
  if (args.json || args.count != 1)
    throw Error("--svg makes one sheet, and takes neither --json nor --count");
  check_printable(setup.dice().size());
  Request request = setup.request();
  Constraints& order = request.order.emplace(args.request.order.value_or(Constraints{}));
  order.inoffensive = !request.allow_offensive;
  Puzzle puzzle{setup.with(request).roll(args.seed(), 0, Countdown(args.timeout)), {}, {}, {}};

  const Vocabulary vocabulary(setup.words(), request.allow_offensive);
  const Solution key = Solver(vocabulary.words, setup.rules()).solve(puzzle.board);
  for (const FoundWord& word : key.words()) {
    const auto is_it = [&](const std::string& one) { return setup.folding()(one) == word.text; };
    if ((order.common ? word.is_common() : !Vocabulary::is_sensitive(word)) ||
        std::ranges::any_of(order.include, is_it))
      puzzle.required.push_back(
          {std::string(word.text), word.points, {}, as_spelled(word.text, vocabulary.words)});
  }
  print(puzzle_sheet(
      {{}, setup.folding(), setup.rules().min_length, setup.rules().diagonals, {puzzle}}, Paper::a4,
      Pages::both));
  return Exit::done;
}

Exit roll(const RollArgs& args) {
  const Request& request = args.request;
  if (request.allow_offensive && (!args.svg || (request.order && request.order->inoffensive)))
    throw Error("--allow-offensive is for --svg, and not with --inoffensive");
  Setup setup = args.setup();
  if (args.svg) return roll_sheet(args, setup);
  Request with_dice = setup.request();
  with_dice.own_dice = setup.dice();
  if (request.order) setup.roller();  // A bad order is refused before anything is printed.
  std::vector<Setup> setups;
  setups.push_back(std::move(setup));
  while (request.order && std::ssize(setups) < request.solver.threads)
    setups.push_back(setups[0].with(with_dice));

  const std::uint64_t seed = args.seed();
  const Countdown deadline(args.timeout);
  Listing listing(args.json, seed);
  try {
    if (request.order) roll_to_order(setups, seed, args.count, deadline, listing);
    for (std::uint64_t number = 0; !request.order && number < args.count; ++number)
      listing.add(setups[0].roll(seed, number, deadline));
  } catch (const Error&) {
    listing.close();
    throw;
  }
  listing.close();
  return Exit::done;
}

}  // namespace

void add_roll(Command& program) {
  Command& command =
      program.add("roll", "Shake the dice and print boards, one a line",
                  "  boggle roll | boggle solve\n"
                  "  boggle roll --seed 27 --count 10 --dice classic\n"
                  "  boggle roll --min-words 300 --max-words 320 --no-dead-tiles\n"
                  "  boggle roll --include birthday --common --min-words 60 --svg > puzzle.svg");
  RollArgs& args = command.runs(roll);
  command.number("--count", "How many boards; 1 by default", args.count, 0, INT64_MAX);
  command.flag("--svg", "Print a puzzle sheet with its answer key", args.svg);
  args.declare(command, {"json", "seed", "timeout", "size dice allow-offensive", topics::order,
                         topics::rolls, topics::rules, topics::search});
}

}  // namespace boggle::cli
