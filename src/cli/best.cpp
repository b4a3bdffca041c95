#include "cli/commands.hpp"
#include "cli/dice_options.hpp"
#include "cli/drawing.hpp"
#include "console/console.hpp"
#include "core/interrupt.hpp"
#include "core/json.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"

#include <boggle/hunter.hpp>

#include <fmt/format.h>

#include <atomic>
#include <map>
#include <mutex>
#include <thread>

namespace boggle::cli {
namespace {

using namespace std::chrono_literals;

struct Runs {
  std::uint64_t first = 0;
  std::uint64_t last = INT64_MAX;
};

struct Args {
  std::optional<std::chrono::microseconds> time;
  std::optional<Runs> runs;
  std::optional<std::size_t> top;
  Goal goal = Goal::points;
  bool json = false;
  DiceOptions dice;
  BoardOptions boards;
  WordOptions words;
  RuleOptions rules;
  SearchOptions search;
};

std::string line_of(const ScoredBoard& scored) {
  return fmt::format("{}\t{}\t{}\n", to_string(scored.board), scored.totals.words,
                     scored.totals.points);
}

/// The best different boards so far, from all threads.
class Podium {
public:
  Podium(Goal goal, std::size_t places) : goal_(goal), places_(places) {}

  void offer(const ScoredBoard& scored) {
    const auto [words, points, complete] = scored.totals;
    const std::pair score =
        goal_ == Goal::points ? std::pair(-points, -words) : std::pair(-words, -points);
    const std::scoped_lock lock(mutex_);
    if (boards_.size() == places_ && score > boards_.rbegin()->first.first) return;
    const Board board = canonical(scored.board);
    boards_.try_emplace({score, to_string(board)}, ScoredBoard{board, scored.totals});
    if (boards_.size() > places_) boards_.erase(std::prev(boards_.end()));
  }

  std::vector<ScoredBoard> first(std::size_t most) {
    const std::scoped_lock lock(mutex_);
    std::vector<ScoredBoard> boards;
    for (auto place = boards_.begin(); place != boards_.end() && boards.size() < most; ++place)
      boards.push_back(place->second);
    return boards;
  }

private:
  Goal goal_;
  std::size_t places_;
  std::mutex mutex_;
  std::map<std::pair<std::pair<std::int64_t, std::int64_t>, std::string>, ScoredBoard> boards_;
};

/// Prints each run's board in the order of the runs, as soon as those before it are done.
class RunPrinter {
public:
  explicit RunPrinter(std::uint64_t first) : next_(first) {}

  void add(std::uint64_t run, const ScoredBoard& scored) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(run, line_of(scored));
    for (; waiting_.contains(next_); ++next_) print(waiting_.extract(next_).mapped());
  }

private:
  std::mutex mutex_;
  std::uint64_t next_;
  std::map<std::uint64_t, std::string> waiting_;
};

std::string describe(const ScoredBoard& scored) {
  return fmt::format("{}, {}", counted(static_cast<std::uint64_t>(scored.totals.points), "point"),
                     counted(static_cast<std::uint64_t>(scored.totals.words), "word"));
}

/// Tells of each new best, and turns Ctrl-C into a request to stop.
void watch(const std::stop_token& done, std::stop_source& stop, Podium& podium, bool is_quiet) {
  const auto start = std::chrono::steady_clock::now();
  std::string told;
  for (int turn = 1; !done.stop_requested(); ++turn) {
    std::this_thread::sleep_for(10ms);
    if (is_interrupted()) stop.request_stop();
    const std::vector<ScoredBoard> best = podium.first(1);
    if (is_quiet || turn % 25 != 0 || best.empty() ||
        std::exchange(told, line_of(best[0])) == line_of(best[0]))
      continue;
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    print_error(fmt::format("{:6.1f} s  {}  {}\n", elapsed.count(), to_string(best[0].board),
                            describe(best[0])));
  }
}

void report(const Args& args, std::uint64_t seed, std::uint64_t runs,
            std::span<const ScoredBoard> boards) {
  if (args.json) {
    Json list = Json::array();
    for (const auto& [board, totals] : boards)
      list.push_back(
          {{"board", to_string(board)}, {"count", totals.words}, {"points", totals.points}});
    print(dump({{"seed", seed}, {"runs", runs}, {"boards", list}}) + '\n');
    return;
  }
  const std::string summary = fmt::format("Best found in {} from seed {}: {}\n",
                                          counted(runs, "whole run"), seed, describe(boards[0]));
  if (output_is_terminal())
    print(draw_board(boards[0].board, terminal_width()) + styled(summary, Style::bold));
  else
    print_error(summary);
  for (const ScoredBoard& scored : boards) print(line_of(scored));
}

Dice dice_for(const Args& args, const Dictionary& dictionary) {
  if (args.dice.name_or_path)
    return args.dice.dice(args.boards, args.words, [&] { return Dictionary(dictionary); });
  return Dice::by_frequency(args.boards.size.value_or(Size{4, 4}), dictionary.alphabet(),
                            args.boards.notation(dictionary.folding()));
}

Exit best(const Args& args) {
  const Dictionary dictionary = args.words.load();
  const Dice dice = dice_for(args, dictionary);
  check_reads_back(dice, dictionary.folding());
  const Rules rules = args.rules.rules();
  if (dice.size().cell_count() > 10'000)
    throw Error("the board is past this command's limit of 10,000 cells");
  // Numbered runs must be the same on every machine, with or without a seed.
  const std::uint64_t seed = args.runs ? args.dice.given_seed.value_or(0) : args.dice.seed();
  const Runs runs = args.runs.value_or(Runs{});
  const bool prints_runs = args.runs && !args.json && !args.top;

  catch_interrupts();
  std::stop_source stop;
  const bool is_timed = args.time || !args.runs;
  const Deadline deadline(is_timed ? Deadline::Clock::now() + args.time.value_or(10s)
                                   : Deadline::Clock::time_point::max(),
                          stop.get_token());
  Podium podium(args.goal, args.top.value_or(1));
  RunPrinter printer(runs.first);
  std::atomic<std::uint64_t> next = runs.first;
  std::atomic<std::uint64_t> whole_runs = 0;
  {
    const std::jthread watcher(
        [&](const std::stop_token& done) { watch(done, stop, podium, args.runs.has_value()); });
    in_parallel(static_cast<std::size_t>(args.search.solver.threads), [&](std::size_t) {
      Hunter hunter(dice, dictionary, rules, args.goal, {args.search.solver.kernel});
      for (std::uint64_t run = 0;
           (run = next++) <= runs.last && (run == runs.first || !deadline.has_passed());) {
        const auto [found, is_whole] = hunter.run(
            seed, run, deadline, [&](const ScoredBoard& better) { podium.offer(better); });
        podium.offer(found);
        if (!is_whole) break;
        ++whole_runs;
        if (prints_runs) printer.add(run, found);
      }
    });
  }

  if (!prints_runs) report(args, seed, whole_runs, podium.first(SIZE_MAX));
  if (!args.runs || whole_runs == runs.last - runs.first + 1) return Exit::done;
  // A job runner must see that some runs are still to do.
  const ScoredBoard leader = podium.first(1).front();
  note(fmt::format("stopped after {}; the best found is {}, with {}",
                   counted(whole_runs, "whole run"), to_string(leader.board), describe(leader)));
  return Exit::no;
}

Runs parse_runs(std::string_view text) {
  const std::size_t dots = text.find("..");
  const std::uint64_t first = parse_number(text.substr(0, dots), 0, INT64_MAX);
  return {first, dots == std::string_view::npos
                     ? first
                     : parse_number(text.substr(dots + 2), first, INT64_MAX)};
}

}  // namespace

void add_best(Command& program) {
  Command& command = program.add("best", "Search for the board that scores most",
                                 "  boggle best --size 3x4 --time 2s\n"
                                 "  boggle best --dice new --by words --top 5\n"
                                 "  boggle best --runs 1..20 | sort -k3,3nr -k1,1 -u");
  Args& args = command.runs(best);
  command.option("--time", "TIME", "How long to search; 10s by default, and no limit with --runs",
                 [&args](std::string_view text) { args.time = parse_duration(text); });
  command.option("--runs", "A..B", "Do just these numbered runs, and print the board of each",
                 [&args](std::string_view text) { args.runs = parse_runs(text); });
  command.option("--top", "N", "How many different boards to print; 1 by default",
                 [&args](std::string_view text) { args.top = parse_number(text, 1, 100'000); });
  command.option("--by", "GOAL", "points (the default) or words", [&args](std::string_view text) {
    if (text != "points" && text != "words")
      throw Error(in_quotes(text) + " is not points or words");
    args.goal = text == "points" ? Goal::points : Goal::words;
  });
  command.flag("--json", "Print JSON", args.json);
  args.dice.declare(command, "By default any letter may be anywhere");
  args.boards.declare(command);
  args.words.declare(command);
  args.rules.declare(command);
  args.search.declare(command);
}

}  // namespace boggle::cli
