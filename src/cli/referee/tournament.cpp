#include "cli/commands.hpp"
#include "cli/referee/field.hpp"
#include "console/console.hpp"
#include "core/interrupt.hpp"
#include "core/text.hpp"
#include "referee/limits.hpp"
#include "referee/report/figures.hpp"
#include "referee/report/report.hpp"

#include <fmt/format.h>

namespace boggle::cli {
namespace {

namespace fs = std::filesystem;
using referee::Results;
using referee::Standing;

struct Args {
  FieldOptions field;
  std::size_t rounds = 100;
  std::optional<std::string> out, csv, html;
  bool resume = false;
  bool json = false;
};

std::string table_of(std::span<const Standing> standings) {
  using Row = std::array<std::string, referee::column_names.size()>;
  std::vector<Row> rows(1);
  std::ranges::copy(referee::column_names, rows[0].begin());
  for (const Standing& standing : standings) {
    constexpr std::size_t longest_name = 20;
    std::string& name = rows.emplace_back(referee::columns_of(standing))[1];
    if (const std::u32string letters = to_utf32(name); letters.size() > longest_name)
      name = to_utf8(letters.substr(0, longest_name - 1)) + "…";
  }
  std::array<std::size_t, referee::column_names.size()> widths{};
  for (const Row& row : rows)
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], display_width(row[i]));

  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string gap(widths[i] - display_width(row[i]), ' ');
      line += (referee::is_text_column(i) ? row[i] + gap : gap + row[i]) + "  ";
    }
    text.append(&row == rows.data() ? styled(trimmed(line), Style::bold) : trimmed(line)) += '\n';
  }
  return text;
}

std::string for_reading(const Results& results, std::span<const Standing> standings) {
  std::string text = referee::describe(results) + "\n\n" + table_of(standings) + '\n';
  for (const std::string& sentence : referee::legend(results, standings))
    text += styled(sentence, Style::dim) + '\n';
  for (const Standing& standing : standings) {
    const std::vector<std::string> faults = referee::explain_faults(*standing.record);
    if (!faults.empty()) text += '\n' + styled(standing.record->name, Style::red) + '\n';
    for (const std::string& fault : faults) text += indented(fault, 2);
  }
  return text;
}

/// A bot that is resumed adds to its log.
void keep_log(const std::string& folder, std::size_t bot, std::string name,
              const referee::Log& log) {
  std::string text = log.text();
  if (text.empty()) return;
  std::ranges::replace_if(
      name, [](char c) { return ascii_letter_index(c) >= 26 && !is_digit(c); }, '_');
  const std::string path = fmt::format("{}/logs/{}-{}.log", folder, bot + 1, name);
  fs::create_directories(folder + "/logs");
  if (fs::exists(path)) text.insert(0, InputFile(path).map(SIZE_MAX).bytes);
  replace_file(path, text);
}

Results play(const Args& args) {
  std::optional<referee::Journal> journal;
  if (args.out) journal.emplace(*args.out, args.resume);
  const auto earlier_seed = journal ? journal->seed() : std::nullopt;
  if (args.resume && !earlier_seed)
    note(fmt::format("there is nothing to resume in {}, so this is a new tournament", *args.out));
  referee::Paths results_paths;
  for (const auto& path : {args.out, args.csv, args.html})
    if (path) results_paths.emplace_back(*path);
  check_deliverable(args.csv);
  check_deliverable(args.html);
  const DiceOptions& dice = args.field.dice;
  const Field field(args.field, earlier_seed && !dice.given_seed ? *earlier_seed : dice.seed(),
                    results_paths);

  ProgressBar bar("Playing");
  referee::Tournament tournament{field.series, field.entrants, field.conditions, args.rounds,
                                 args.field.jobs};
  tournament.progress = [&bar](double fraction) { bar.show(fraction); };
  if (journal) {
    tournament.journal = &*journal;
    tournament.keep_log = [&](std::size_t bot, const referee::Log& log) {
      keep_log(*args.out, bot, field.entrants[bot].name, log);
    };
  }
  try {
    return tournament.run();
  } catch (const Interrupted&) {
    bar.clear();
    note(journal ? "stopped; to go on, give the same command with --resume"
                 : "stopped; with --out DIR, a tournament can be resumed");
    throw;
  }
}

Exit tournament(const Args& args) {
  if (args.resume && !args.out) throw Error("--resume needs the --out folder of the tournament");
  if (args.resume && args.field.players.empty() && !args.field.submissions)
    throw Error("to resume, give the same players and options as before, and --resume");
  check_one_printed({args.json, args.csv == "-", args.html == "-"});
  const Results results = play(args);
  const std::vector<Standing> standings = referee::rank(results);

  if (args.out) {
    deliver(*args.out + "/results.json", as_json(results, standings));
    deliver(*args.out + "/results.csv", as_csv(standings));
    deliver(*args.out + "/results.html", as_html(results, standings));
  }
  if (args.csv) deliver(*args.csv, as_csv(standings));
  if (args.html) deliver(*args.html, as_html(results, standings));
  if (args.json)
    print(as_json(results, standings));
  else if (args.csv != "-" && args.html != "-")
    print(for_reading(results, standings));
  if (args.out)
    note(fmt::format("the page is {}", (fs::path(*args.out) / "results.html").string()));
  return Exit::done;
}

}  // namespace

void add_tournament(Command& program) {
  Command& command = program.add(
      "tournament", "Have bots play the same boards, and rank them",
      "  boggle tournament champion take-two \"ann=python3 ann.py\" --time 50ms --seed 1\n"
      "  boggle tournament --submissions handins --warm-up 50 --out results");
  Args& args = command.runs(tournament);
  command.option("--rounds", "N", "Boards to play; 100 by default", [&args](std::string_view text) {
    args.rounds = parse_number(text, 1, referee::limits::rounds);
  });
  command.option("--out", "DIR", "Keep a journal, the bots' logs and the results here",
                 [&args](std::string_view path) { args.out = path; });
  command.flag("--resume", "Go on from the journal in --out", args.resume);
  command.flag("--json", "Print JSON", args.json);
  command.option("--csv", "FILE", "Write the standings as CSV; - prints them",
                 [&args](std::string_view path) { args.csv = path; });
  command.option("--html", "FILE", "Write the page",
                 [&args](std::string_view path) { args.html = path; });
  args.field.declare_class(command);
  args.field.declare(command, "100ms");
}

}  // namespace boggle::cli
