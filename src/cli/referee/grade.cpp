#include "cli/referee/commands.hpp"
#include "cli/referee/contest.hpp"
#include "console/console.hpp"
#include "console/drawing.hpp"
#include "referee/report/report.hpp"
#include "referee/schedule.hpp"
#include "text/format.hpp"

#include <set>

namespace boggle::cli {
namespace {

using referee::Check;
using referee::Grade;

std::string explain(const Check& check) {
  constexpr std::size_t most_problems = 8;
  std::string text = check.board ? draw_board(*check.board, terminal_width()) : "";
  for (std::size_t i = 0; i < std::min(check.problems.size(), most_problems); ++i)
    text += check.problems[i] + '\n';
  if (check.problems.size() > most_problems)
    text += formatted("and {} more, which --json lists\n", check.problems.size() - most_problems);
  if (!check.advice.empty()) text += "Hint: " + check.advice;
  return indented(text, 4);
}

std::string for_reading(const Grade& grade) {
  std::string text =
      formatted("{}: {}, {} of {} points\n", styled(grade.name, Style::bold),
                grade.passed() ? styled("passed", Style::green) : styled("failed", Style::red),
                grade.points(), grade.possible_points());
  if (!grade.warnings.empty()) text += "  The compiler warned:\n" + indented(grade.warnings, 4);
  if (grade.earned.back() == false && grade.checks.front().passed())
    text += "  The file or its folders are not named as they should be.\n";
  if (grade.passed()) return text;

  std::set<std::vector<std::string>> told;
  for (const Check& check : grade.checks) {
    text +=
        formatted("  {} {}\n", check.passed() ? styled("✓", Style::green) : styled("✗", Style::red),
                  check.name);
    // A cause that was told before has nothing to do with this board, and its hint would mislead.
    if (!check.passed() && told.insert(check.problems).second) text += explain(check);
  }
  return text + '\n';
}

}  // namespace

Exit run_grade(const GradeOptions& args) {
  check_one_printed({args.json, args.csv == "-"});
  check_deliverable(args.csv);
  // The same boards for a student at home as for the instructor, unless one of them asks.
  const Contest contest(args.contest, args.contest.dice.given_seed.value_or(1),
                        {args.csv.value_or("-")});
  const referee::Exam exam(contest.series, contest.conditions, args.rounds);
  std::vector<Grade> grades(contest.entrants.size());
  ProgressBar bar("Grading");
  referee::for_each_bot(grades.size(), args.contest.jobs, [&](std::size_t bot, int core) {
    grades[bot] = exam.grade(contest.entrants[bot], core);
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

}  // namespace boggle::cli
