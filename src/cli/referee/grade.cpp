#include "cli/referee/commands.hpp"
#include "cli/referee/contest.hpp"
#include "cli/referee/file_kinds.hpp"
#include "cli/referee/marking.hpp"
#include "cli/referee/marks_folder.hpp"
#include "console/console.hpp"
#include "console/drawing.hpp"
#include "referee/grading/exam.hpp"
#include "referee/report/feedback.hpp"
#include "referee/report/report.hpp"
#include "referee/schedule.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

#include <map>
#include <set>

namespace boggle::cli {
namespace {

using referee::Criterion;
using referee::Entrant;
using referee::Grade;
using referee::Rubric;

std::string for_reading(const Grade& grade, bool is_brief) {
  const std::string& id = grade.student.id;
  std::string text =
      formatted("{}{}: {}, {}\n", styled(grade.student.name, Style::bold),
                id.empty() || id == grade.student.name ? "" : " (" + id + ')',
                grade.passed() ? styled("passed", Style::green) : styled("failed", Style::red),
                total_text(grade));
  std::string details;
  for (const auto& [item, points, reason, is_by_hand] : grade.marks) {
    // The checks below say more of the words, and of code that does not compile.
    const bool is_told_below = item.criterion == Criterion::finds_some_words ||
                               item.criterion == Criterion::finds_all_words ||
                               (points && item.criterion != Criterion::right_file_name &&
                                !grade.findings.checks.front().passed());
    if (!points)
      details += formatted("{} ({}): left for you{}{}\n", title_of(item), item.points,
                           reason.empty() ? "" : "; ", reason);
    else if (*points < item.points && !is_told_below && !is_by_hand)
      details += formatted("{} (-{}): {}\n", title_of(item), item.points, reason);
  }
  if (grade.late_penalty() > 0) details += formatted("Late (-{})\n", grade.late_penalty());
  if (grade.adjustment != 0) details += formatted("Adjustment ({:+})\n", grade.adjustment);
  if (const std::string_view letter = grade.suggested_letter(); !letter.empty())
    details += formatted("Its speed suggests {}, for you to confirm.\n", letter);
  details += feedback_text(
      grade, [](const Board& board) { return draw_board(board, terminal_width()); },
      is_brief ? 1 : SIZE_MAX);
  return text + indented(details, 2) + (grade.passed() ? "" : "\n");
}

std::vector<Grade> grade_all(Contest& contest, const GradeOptions& args, const Rubric& rubric) {
  const std::vector<Entrant>& entrants = contest.entrants;
  const std::vector<referee::StyleErrors> style =
      checks_style(rubric, args) && (contest.java || contest.commands)
          ? referee::check_style(entrants, args.checkstyle, contest.conditions.sandbox,
                                 contest.java ? contest.java->folder() : contest.commands->folder())
          : std::vector<referee::StyleErrors>(entrants.size());
  const bool has_championship = std::ranges::any_of(entrants, [](const Entrant& entrant) {
    return entrant.build && entrant.can_run() && entrant.build->assignment->has_takes();
  });
  const std::vector<Entrant> takes =
      has_championship ? contest.java->takes() : std::vector<Entrant>{};

  const referee::Exam exam(
      contest.series, contest.conditions,
      {args.rounds, instructors_boards(args, contest.setup), args.contest.time});
  referee::TakeTimes take_times;
  std::vector<referee::Findings> findings(entrants.size());
  ProgressBar bar("Grading");
  const std::size_t count = takes.size() + entrants.size();
  referee::for_each_bot(count, args.contest.jobs, [&](std::size_t bot, int core) {
    if (bot < takes.size())
      take_times.at(bot) = exam.time_of(takes[bot], core);
    else
      findings[bot - takes.size()] = exam.examine(entrants[bot - takes.size()], core);
    bar.advance(count);
  });

  std::vector<Grade> grades;
  for (std::size_t i = 0; i < entrants.size(); ++i)
    std::ranges::move(grades_of(entrants[i], findings[i], style[i], rubric),
                      std::back_inserter(grades));
  for (Grade& grade : grades) grade.takes = take_times;
  return grades;
}

void note_blanks(std::span<const Grade> grades, const GradeOptions& args) {
  std::map<std::string, std::set<const Grade*>> by_reason;
  for (const Grade& grade : grades)
    for (const referee::Mark& mark : grade.marks)
      if (!mark.points) by_reason[mark.reason].insert(&grade);
  for (const auto& [reason, students] : by_reason)
    note(formatted("{} a blank, since {}", counted(students.size(), "student has", "students have"),
                   reason.empty() ? "some marks are yours to give" : reason));
  if (!by_reason.empty() && (args.out || (args.csv && args.csv != "-")))
    note("fill in the blanks of the CSV, and give the same command again");
}

}  // namespace

Exit run_grade(const GradeOptions& args) {
  check_one_form({args.contest.json, args.csv == "-", args.gradescope == "-"});
  auto inputs = args.contest.inputs();
  inputs.insert(inputs.end(), {args.rubric, args.checkstyle, args.gradebook});
  Outputs outputs(args.force, inputs);
  outputs.reserve(args.gradescope, kinds::gradescope_json);
  MarksFolder folder(args, outputs);
  const Rubric& rubric = folder.rubric();
  if (checks_style(rubric, args)) referee::require_checkstyle();
  referee::Paths results_paths;
  for (const auto& path : {args.out, args.csv, args.gradescope, args.gradebook})
    if (path) results_paths.emplace_back(*path);

  Contest contest(args.contest, folder.seed(), results_paths, !args.gradescope);
  if (args.gradescope && contest.entrants.size() > 1)
    throw Error(
        formatted("--gradescope takes one submission, and there are {}", contest.entrants.size()));
  // Only now, or it could be taken for a student's folder.
  folder.begin(contest.entrants);
  std::vector<Grade> grades = grade_all(contest, args, rubric);

  folder.finish(grades, contest.entrants);
  if (args.gradescope) deliver(*args.gradescope, as_gradescope_json(grades.front()));
  if (args.contest.json)
    print(referee::as_json(grades, folder.seed()));
  else if (args.csv != "-" && args.gradescope != "-")
    // A class's failures would fill many screens, and its pages have them all.
    for (const Grade& one : grades) print(for_reading(one, args.out && grades.size() > 1));
  note_blanks(grades, args);
  if (contest.commands && grades.size() > 1 &&
      std::ranges::none_of(grades, [](const Grade& one) { return one.findings.finds_some_words; }))
    note("no submission found a word, so check the assignment on a solution of your own");
  if (!args.out && !args.contest.given_seed && !std::ranges::all_of(grades, &Grade::passed))
    note(formatted("for the same random boards again, give --seed {}", folder.seed()));
  return std::ranges::all_of(grades, &Grade::passed) ? Exit::done : Exit::no;
}

}  // namespace boggle::cli
