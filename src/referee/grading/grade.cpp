#include "referee/grading/grade.hpp"

#include "text/format.hpp"
#include "text/strings.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace boggle::referee {
namespace {

/// So that tenths add up as they do on paper.
double rounded(double points) { return std::round(points * 1e6) / 1e6; }

Mark earned_if(bool is_earned, const RubricItem& item, std::string reason) {
  return is_earned ? Mark{item, item.points} : Mark{item, 0.0, std::move(reason)};
}

Mark style_mark(const RubricItem& item, const Build& build, const StyleErrors& style) {
  constexpr std::size_t most_shown = 10;
  if (style) {
    const auto shown = std::span(*style).first(std::min(style->size(), most_shown));
    return earned_if(style->empty(), item,
                     formatted("checkstyle found {}:\n{}", counted(style->size(), "error"),
                               joined(shown, "\n")));
  }
  // A checkstyle that is older than the JDK stops at newer syntax.
  if (build.error.empty() || build.lacks_library)
    return {item, {}, "this checkstyle cannot parse the file"};
  return {item, 0.0, "checkstyle cannot parse it"};
}

Mark mark_for(const RubricItem& item, const Build& build, const Findings& findings,
              const StyleErrors& style) {
  if (item.criterion == Criterion::by_hand) return {item};
  if (item.criterion == Criterion::right_file_name)
    return earned_if(build.format_fault.empty(), item, build.format_fault);
  if (!build.error.empty() && build.main_file.empty())
    return {item, 0.0, "there is nothing to grade"};
  if (item.criterion == Criterion::no_checkstyle_errors) return style_mark(item, build, style);
  if (build.lacks_library) return {item, {}, "it needs --java-library algs4.jar"};
  // Code that does not compile may well be recursive, and only a person can tell.
  if (!build.error.empty())
    return {item, item.criterion == Criterion::recursive_method ? std::nullopt : std::optional(0.0),
            "it does not compile"};

  switch (item.criterion) {
    case Criterion::finds_some_words:
      return earned_if(findings.finds_some_words, item, "it found no word");
    case Criterion::finds_all_words:
      return earned_if(findings.finds_all_words, item,
                       "it did not give exactly the right words on every board");
    case Criterion::recursive_method:
      return earned_if(build.is_recursive, item,
                       "no method calls itself, directly or through others");
    case Criterion::score_of:
      return earned_if(
          findings.has_right_scores == true, item,
          build.has_score_of ? "scoreOf did not pass its check" : "there is no scoreOf");
    default:
      return earned_if(build.warnings.empty(), item, "the compiler warned:\n" + build.warnings);
  }
}

}  // namespace

bool Grade::passed() const { return std::ranges::all_of(findings.checks, &Check::passed); }

double Grade::points() const {
  double sum = 0;
  for (const Mark& mark : marks) sum += mark.points.value_or(0);
  return rounded(sum);
}

double Grade::possible_points() const {
  double sum = 0;
  for (const Mark& mark : marks) sum += mark.item.points;
  return rounded(sum);
}

bool Grade::is_unfinished() const {
  return std::ranges::any_of(marks, [](const Mark& mark) {
    return !mark.points && mark.item.criterion != Criterion::by_hand;
  });
}

std::vector<Grade> grades_of(const Entrant& entrant, const Findings& findings,
                             const StyleErrors& style, const Rubric& rubric) {
  const Build build = entrant.build.value_or(Build{{{entrant.name}}});
  Grade grade{{}, findings, {}, build.warnings};
  if (entrant.build) {
    Check compiles{"compiles"};
    if (!entrant.can_run()) compiles.problems.push_back(build.error);
    grade.findings.checks.insert(grade.findings.checks.begin(), compiles);
  }
  std::vector<std::string>& notes = grade.findings.notes;
  notes.insert(notes.begin(), build.notes.begin(), build.notes.end());
  for (const RubricItem& item : rubric)
    if (entrant.build || item.criterion == Criterion::finds_some_words ||
        item.criterion == Criterion::finds_all_words || item.criterion == Criterion::by_hand)
      grade.marks.push_back(mark_for(item, build, findings, style));

  std::vector<Grade> grades(build.students.size(), grade);
  for (std::size_t i = 0; i < grades.size(); ++i) grades[i].student = build.students[i];
  return grades;
}

}  // namespace boggle::referee
