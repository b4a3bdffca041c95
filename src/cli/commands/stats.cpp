#include "cli/commands/commands.hpp"
#include "cli/options/board_file.hpp"
#include "cli/output/statistics.hpp"
#include "console/console.hpp"
#include "console/countdown.hpp"
#include "json/answers.hpp"

namespace boggle::cli {
namespace {

struct StatsArgs : GameOptions {
  std::vector<std::string> files;
  std::optional<std::uint64_t> count;
  std::optional<std::string> other_dice;
  bool csv = false;
  bool svg = false;
};

Exit stats(const StatsArgs& args) {
  check_one_form({args.json, args.csv, args.svg});
  if (args.files.size() > 2) throw Error("give one file of boards, or two to compare");
  if (!args.files.empty() &&
      (args.count || args.request.order || args.request.dice || args.other_dice || args.given_seed))
    throw Error("give a file of boards or the options that roll them, not both");

  const std::uint64_t seed = args.seed();
  const Countdown deadline(args.timeout);
  Setup setup = args.setup();
  ProgressBar bar("Counting");
  const auto progress = [&bar](double fraction) { bar.show(fraction); };
  std::vector<NamedStatistics> sets;
  Exit exit = Exit::done;
  for (const std::string& file : args.files) {
    Surveys surveys(setup);
    const auto add = [&](std::span<const Board> boards, auto, std::size_t thread, std::string&) {
      return surveys.by_thread[thread].add(boards, deadline) ? boards.size() : 0;
    };
    exit = std::max(exit, describe_boards(setup, file, add, progress));
    sets.push_back({file == "-" ? "input" : file, std::move(surveys).statistics()});
    if (sets.back().statistics.boards == 0)
      throw Error("there are no boards in it", 0, sets.back().name);
  }
  const auto add_rolls = [&](Setup& rolling) {
    sets.push_back({rolling.request().dice.value_or("usual dice"),
                    survey_rolls(rolling, seed, 0, args.count, deadline, progress)});
  };
  if (args.files.empty()) add_rolls(setup);
  if (args.other_dice) {
    Setup other = with_dice(setup, args.other_dice);
    add_rolls(other);
  }
  bar.clear();

  if (args.json) {
    const auto named = [](const NamedStatistics& set) {
      Json json{{"name", set.name}};
      json.update(json_of(set.statistics));
      return json;
    };
    Json json = named(sets[0]);
    if (args.files.empty()) json["seed"] = seed;
    if (sets.size() > 1) json["compared"] = named(sets[1]);
    print(dump(json) + '\n');
  } else {
    print(args.csv   ? statistics_csv(sets)
          : args.svg ? statistics_svg(sets)
                     : statistics_text(sets, terminal_width()));
  }
  return exit;
}

}  // namespace

void add_stats(Command& program) {
  Command& command = program.add("stats", "Chart the points and words of many boards",
                                 "  boggle stats --count 1000000\n"
                                 "  boggle stats --dice classic --compare new --svg > dice.svg\n"
                                 "  boggle stats boards.txt --top 100 --csv");
  StatsArgs& args = command.runs(stats);
  command.operands = {"FILE",
                      "Boards, one a line, in place of rolled ones; - is standard input, and two "
                      "files are compared",
                      &args.files};
  command.number("--count", "How many boards to roll; 100,000 by default", args.count, 1,
                 INT64_MAX);
  command.option("--compare", "SET", "Other dice, to show beside those of --dice", args.other_dice)
      .suggest(Dice::names());
  command.flag("--csv", "Print CSV", args.csv);
  command.flag("--svg", "Print a chart", args.svg);
  args.declare(command, {"json", "seed", "timeout", "top size dice", topics::order, topics::rolls,
                         topics::rules, topics::search});
}

}  // namespace boggle::cli
