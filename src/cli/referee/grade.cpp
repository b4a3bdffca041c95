#include "cli/commands.hpp"
#include "cli/drawing.hpp"
#include "cli/referee/field.hpp"
#include "console/console.hpp"
#include "core/text.hpp"
#include "referee/report/report.hpp"
#include "referee/schedule.hpp"

#include <fmt/format.h>

#include <set>

namespace boggle::cli {
namespace {

using referee::Check;
using referee::Grade;

struct Args {
  FieldOptions field;
  std::size_t rounds = 10;
  std::optional<std::string> csv;
  bool json = false;
};

std::string explain(const Check& check) {
  constexpr std::size_t most_problems = 8;
  std::string text = check.board ? draw_board(*check.board, terminal_width()) : "";
  for (std::size_t i = 0; i < std::min(check.problems.size(), most_problems); ++i)
    text += check.problems[i] + '\n';
  if (check.problems.size() > most_problems)
    text += fmt::format("and {} more, which --json lists\n", check.problems.size() - most_problems);
  if (!check.advice.empty()) text += "Hint: " + check.advice;
  return indented(text, 4);
}

std::string for_reading(const Grade& grade) {
  std::string text =
      fmt::format("{}: {}, {} of {} points\n", styled(grade.name, Style::bold),
                  grade.passed() ? styled("passed", Style::green) : styled("failed", Style::red),
                  grade.points(), grade.possible_points());
  if (!grade.warnings.empty()) text += "  The compiler warned:\n" + indented(grade.warnings, 4);
  if (grade.earned.back() == false && grade.checks.front().passed())
    text += "  The file or its folders are not named as they should be.\n";
  if (grade.passed()) return text;

  std::set<std::vector<std::string>> told;
  for (const Check& check : grade.checks) {
    text += fmt::format("  {} {}\n",
                        check.passed() ? styled("✓", Style::green) : styled("✗", Style::red),
                        check.name);
    // A cause that was told before has nothing to do with this board, and its hint would mislead.
    if (!check.passed() && told.insert(check.problems).second) text += explain(check);
  }
  return text + '\n';
}

Exit grade(const Args& args) {
  check_one_printed({args.json, args.csv == "-"});
  check_deliverable(args.csv);
  // The same boards for a student at home as for the instructor, unless one of them asks.
  const Field field(args.field, args.field.dice.given_seed.value_or(1), {args.csv.value_or("-")});
  const referee::Exam exam(field.series, field.conditions, args.rounds);
  std::vector<Grade> grades(field.entrants.size());
  ProgressBar bar("Grading");
  referee::for_each_bot(grades.size(), args.field.jobs, [&](std::size_t bot, int core) {
    grades[bot] = exam.grade(field.entrants[bot], core);
    bar.advance(grades.size());
  });
  bar.clear();

  if (args.csv) deliver(*args.csv, referee::as_csv(grades));
  if (args.json)
    print(referee::as_json(grades));
  else if (args.csv != "-")
    for (const Grade& one : grades) print(for_reading(one));
  return std::ranges::all_of(grades, &Grade::passed) ? Exit::done : Exit::no;
}

}  // namespace

void add_grade(Command& program) {
  Command& command = program.add("grade", "Test bots on the protocol, trap boards and random ones",
                                 "  boggle grade \"me=python3 bot.py\"\n"
                                 "  boggle grade --submissions handins --csv grades.csv");
  Args& args = command.runs(grade);
  command.option("--rounds", "N", "Random boards; 10 by default",
                 [&args](std::string_view text) { args.rounds = parse_number(text, 1, 1000); });
  command.flag("--json", "Print JSON", args.json);
  command.option("--csv", "FILE", "Write the rubric for a grade book; - prints it",
                 [&args](std::string_view path) { args.csv = path; });
  args.field.declare_class(command);
  args.field.declare(command, "2s");
}

}  // namespace boggle::cli
