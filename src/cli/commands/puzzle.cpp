#include "cli/commands/commands.hpp"
#include "cli/options/puzzle_plan.hpp"
#include "cli/options/typed_dates.hpp"
#include "cli/options/word_files.hpp"
#include "cli/output/puzzle_printer.hpp"
#include "console/console.hpp"
#include "console/countdown.hpp"
#include "console/options.hpp"
#include "pages/render.hpp"
#include "text/date.hpp"
#include "text/quoting.hpp"

#include <set>

namespace boggle::cli {
namespace {

constexpr std::size_t most_plan_bytes = std::size_t{16} << 20;

struct PuzzleArgs : GameOptions {
  std::optional<std::uint64_t> count;
  std::optional<std::string> plan_file, first_date, title, template_file;
  std::vector<std::string> themes, boards;
  bool html = false;
  bool svg = false;
  bool shows_template = false;
  PuzzlePrinter::Layout layout;
};

/// A puzzle with no date of its own has the day after the one before.
void add_dates(std::vector<PuzzlePlan>& plans, const std::string& typed, const Setup& setup) {
  const std::optional<TypedDate> first = typed_date(typed, setup.folding().language);
  Day day = parse_day(first ? settled({&*first, 1}, nullptr)[0] : typed);
  for (PuzzlePlan& plan : plans) {
    if (plan.date.empty()) plan.date = date_of(day);
    day = parse_day(plan.date) + std::chrono::days(1);
  }
}

std::vector<PuzzlePlan> plans_of(const PuzzleArgs& args, Setup& setup) {
  std::vector<PuzzlePlan> plans(std::max(args.themes.size(), args.boards.size()));
  for (std::size_t place = 0; place < plans.size(); ++place) {
    PuzzlePlan& plan = plans[place];
    if (place < args.themes.size()) plan.theme = args.themes[place];
    if (place < args.boards.size())
      plan.board = board_of(setup, {&args.boards[place], 1});
    else
      setup.puzzle_maker().check_theme(plan.theme);
  }
  if (args.plan_file)
    std::ranges::move(read_file(setup, *args.plan_file, most_plan_bytes,
                                [&](std::string_view text, Notes* notes) {
                                  return plans_in(text, setup, notes);
                                }),
                      std::back_inserter(plans));
  const auto count =
      static_cast<std::size_t>(args.count.value_or(std::max<std::size_t>(plans.size(), 1)));
  if (!plans.empty() && plans.size() != count)
    note(formatted("{} given for {}", counted(plans.size(), "theme"), counted(count, "puzzle")));
  plans.resize(count);
  if (args.first_date) add_dates(plans, *args.first_date, setup);
  std::set<std::string> dates;
  for (const PuzzlePlan& plan : plans)
    if (!plan.date.empty() && !dates.insert(plan.date).second)
      throw Error("two puzzles have the date " + plan.date);
  return plans;
}

PuzzlePrinter::Layout layout_of(const PuzzleArgs& args, const Setup& setup) {
  using enum PuzzlePrinter::Form;
  PuzzlePrinter::Layout layout = args.layout;
  layout.form = args.json ? json : args.svg ? svg : args.html || args.template_file ? html : plain;
  if (args.template_file)
    layout.page = parse_file(
        *args.template_file, encoding_for(setup), most_plan_bytes, nullptr,
        [](std::string_view text) {
          render_text(std::string(text), Json::object());  // A bad one is refused before any work.
          return std::string(text);
        },
        Quotes::kept);
  return layout;
}

Exit make_puzzles(const PuzzleArgs& args) {
  if (args.shows_template) {
    print(args.layout.page);
    return Exit::done;
  }
  check_one_form({args.json, args.html || args.template_file, args.svg});
  Setup setup = with_word_files(args.setup());
  setup.puzzle_maker();
  const std::vector<PuzzlePlan> plans = plans_of(args, setup);
  if (args.svg && plans.size() != 1)
    throw Error("--svg makes one sheet; --html makes a page for each puzzle");

  const std::uint64_t seed = args.seed();
  const Countdown deadline(args.timeout);
  PuzzlePrinter printer({args.title.value_or(""), setup.folding(), setup.puzzle_rules().min_length,
                         setup.rules().diagonals},
                        seed, layout_of(args, setup));
  ProgressBar bar("Making puzzles");
  for (std::size_t number = 0; number < plans.size(); ++number) try {
      printer.add(setup.puzzle(plans[number], seed, number, deadline));
      bar.advance(plans.size());
    } catch (const Error& error) {
      const PuzzlePlan& plan = plans[number];
      bar.clear();
      printer.close();
      throw error.after(
          formatted("puzzle {}{}{}: ", plan.date.empty() ? std::to_string(number + 1) : plan.date,
                    plan.theme.empty() ? "" : " with ", plan.theme));
    }
  bar.clear();
  printer.close();
  if (!args.given_seed && !args.json && plans.size() > 1)
    note(formatted("to get these puzzles again, give --seed {}", seed));
  return Exit::done;
}

}  // namespace

void add_puzzle(Command& program) {
  Command& command = program.add(
      "puzzle", "Make find-every-word puzzles that are fit to publish",
      "  boggle puzzle --theme halloween\n"
      "  boggle puzzle --date 2027-01-01 --count 365 --seed 7 --json > puzzles.json\n"
      "  boggle puzzle --themes plan.csv --seed 7 --demote demote.txt --html > sheets.html");
  PuzzleArgs& args = command.runs(make_puzzles);
  command.number("--count", "How many; by default one, or one for each row of the plan", args.count,
                 0, 100'000);
  command.option("--theme", "WORD",
                 "A required word for the next puzzle; it need not be in the list", args.themes);
  command.option("--themes", "FILE",
                 "The plan: a theme a line, or columns of date, theme, difficulty, title and board",
                 args.plan_file);
  command.option("--board", "BOARD", "Make the puzzle of this board", args.boards);
  command.option("--date", "DATE", "Of the first puzzle; the others follow day by day",
                 args.first_date);
  command.option("--title", "TEXT", "For the sheets and the page", args.title);
  command.flag("--html", "Print a document with a page for each puzzle, and then the answers",
               args.html);
  command.flag("--svg", "Print one sheet", args.svg);
  command
      .option("--paper", "SIZE", "a4 (the default) or letter",
              [&args](std::string_view name) {
                args.layout.paper = one_of<Paper>(name == "A4"       ? "a4"
                                                  : name == "Letter" ? "letter"
                                                                     : name,
                                                  paper_names);
              })
      .suggest(paper_names);
  command
      .option(
          "--pages", "WHICH", "puzzles, answers or both; by default both, but puzzles for --svg",
          [&args](std::string_view name) { args.layout.pages = one_of<Pages>(name, pages_names); })
      .suggest(pages_names);
  command.option("--template", "FILE", "As --html, from your own Mustache template",
                 args.template_file);
  command.flag("--show-template", "Print the built-in template, to start from",
               args.shows_template);
  command.option("--link", "URL", "Add a link that plays each puzzle on the game at this address",
                 args.layout.site);
  args.declare(command, {"json", "seed", "timeout", "size dice", topics::puzzles, topics::order,
                         topics::rules});
}

}  // namespace boggle::cli
