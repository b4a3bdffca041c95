#include "cli/commands/commands.hpp"
#include "cli/output/hunt_journal.hpp"
#include "cli/output/scored_boards.hpp"
#include "console/console.hpp"
#include "console/long_search.hpp"
#include "console/options.hpp"
#include "game/word_selection.hpp"
#include "json/answers.hpp"
#include "text/format.hpp"

#include <utility>

namespace boggle::cli {
namespace {

using namespace std::chrono_literals;

struct BestArgs : GameOptions {
  std::optional<std::chrono::microseconds> time;
  std::optional<Runs> runs;
  std::optional<std::size_t> top;
  std::optional<std::string> out;
  bool resume = false;
};

/// Tells of each new best, at most four times a second.
auto progress_of(RecordSearch& search, bool is_quiet) {
  return [&search, is_quiet, turn = 0U, told = std::string()](double seconds) mutable {
    if (is_quiet || ++turn % 25 != 0) return;
    for (const ScoredBoard& best : search.best(1))
      if (std::exchange(told, line_of(best)) != line_of(best))
        print_error(formatted("{:6.1f} s  {}  {}\n", seconds, to_string(best.board),
                              summary_of(best.totals)));
  };
}

void report(const BestArgs& args, std::uint64_t seed, std::uint64_t runs,
            std::span<const ScoredBoard> boards) {
  if (args.json) {
    print(dump({{"seed", seed}, {"runs", runs}, {"boards", json_list(boards)}}) + '\n');
    return;
  }
  print_boards(boards, formatted("Best found in {} from seed {}: {}\n", counted(runs, "whole run"),
                                 seed, summary_of(boards[0].totals)));
}

Exit best(const BestArgs& args) {
  if (args.resume && !args.out) throw Error("--resume needs the --out of the search");
  Setup given = args.setup();
  Request request = given.request();
  if (request.from) request.from = to_string(board_of(given, {&*request.from, 1}));
  Setup setup = given.with(request);
  setup.hunter();  // A bad request is refused before the journal is begun.
  const Dice dice = setup.dice_or_any_letters();

  std::optional<HuntJournal> journal;
  if (args.out) journal.emplace(*args.out, args.resume);
  // Numbered runs must be the same on every machine, with or without a seed.
  const std::uint64_t new_seed = args.runs ? 0 : args.seed();
  const std::uint64_t seed =
      args.given_seed.value_or(journal ? journal->seed().value_or(new_seed) : new_seed);
  const Runs runs = args.runs.value_or(Runs{});
  const bool prints_runs = args.runs && !args.json && !args.top;

  LongSearch hunt(args.runs ? args.time : args.time.value_or(10s));
  const RecordSearch::Task task{dice,
                                setup.words(),
                                setup.rules(),
                                setup.goal(),
                                request.solver,
                                seed,
                                runs,
                                args.top.value_or(1),
                                setup.first_board(),
                                request.order.value_or(Constraints{}).include,
                                hunt.stop};
  RecordSearch search(task);
  if (journal) journal->begin(task, search);
  std::uint64_t whole_runs = 0;
  {
    const std::jthread watcher = hunt.watch(progress_of(search, args.runs.has_value()));
    whole_runs = search.run(
        hunt.deadline,
        [&](const RecordSearch::Finished& finished) {
          if (journal) journal->append(finished);
        },
        [&](const ScoredBoard& found) {
          if (prints_runs) print_or_end(line_of(found));
        });
  }
  if (journal) journal->end(search.best());

  if (!prints_runs) report(args, seed, whole_runs, search.best());
  if (!args.runs || whole_runs == runs.last - runs.first + 1) return Exit::done;
  // A job runner must see that some runs are still to do.
  const ScoredBoard leader = search.best(1).front();
  note(formatted("stopped after {}; the best found is {}, with {}",
                 counted(whole_runs, "whole run"), to_string(leader.board),
                 summary_of(leader.totals)));
  return Exit::no;
}

}  // namespace

void add_best(Command& program) {
  Command& command = program.add("best", "Search for the board that scores most",
                                 "  boggle best --size 3x4 --time 2s\n"
                                 "  boggle best --dice new --by words --top 5\n"
                                 "  boggle best --size 5x5 --time 8h --out hunt --resume\n"
                                 "  boggle best --runs 1..20 | sort -k3,3nr -k1,1 -u");
  BestArgs& args = command.runs(best);
  command.time("--time", "How long to search; 10s by default, and no limit with --runs", args.time);
  command.option("--runs", "A..B", "Do just these numbered runs, and print the board of each",
                 [&args](std::string_view text) {
                   const auto [first, last] = parse_range(text);
                   args.runs = {first, last};
                 });
  command.number("--top", "How many different boards to print; 1 by default", args.top, 1, 100'000);
  command.option("--out", "DIR", "Keep the search's state in this folder", args.out);
  command.flag("--resume", "Go on with the search in --out; give the same options", args.resume);
  args.declare(command,
               {"json", "seed", "size dice", topics::hunts, topics::rules, topics::search});
}

}  // namespace boggle::cli
