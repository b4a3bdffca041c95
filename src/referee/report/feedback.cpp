#include "referee/report/feedback.hpp"

#include "referee/report/figures.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace boggle::referee {

std::string title_of(const RubricItem& item) {
  std::string title = item.name;
  std::ranges::replace(title, '_', ' ');
  if (!title.empty() && is_lower(title[0])) title[0] = static_cast<char>(title[0] - 'a' + 'A');
  return title;
}

std::string total_text(const Grade& grade) {
  if (grade.points()) return formatted("{} of {} points", *grade.points(), grade.possible_points());
  return formatted("{} points so far, with {} of the {} still to be marked", grade.points_so_far(),
                   grade.open_points(), grade.possible_points());
}

std::string some_of(std::span<const std::string> names) {
  constexpr std::size_t most = 10;
  return joined(names.first(std::min(names.size(), most)), ", ") +
         (names.size() > most ? formatted(" and {} more", names.size() - most) : "");
}

std::vector<const Check*> failures_of(const Grade& grade) {
  std::vector<const Check*> failures;
  std::set<std::vector<std::string>> told;
  for (const Check& check : grade.findings.checks)
    if (!check.passed() && told.insert(check.problems).second) failures.push_back(&check);
  // To one who has found nothing, every board says the same.
  if (!grade.findings.finds_some_words && failures.size() > 2) failures.resize(2);
  return failures;
}

std::string problems_text(const Check& check) {
  constexpr std::size_t most = 8;
  std::vector<std::string> shown = check.problems;
  if (shown.size() > most + 1) {
    shown.resize(most);
    shown.push_back(formatted("and {} more", check.problems.size() - most));
  }
  if (!check.board && !check.advice.empty()) shown.push_back("Hint: " + check.advice);
  return joined(shown, "\n");
}

std::vector<Speed> speeds_of(const Grade& grade) {
  if (!grade.findings.board_time) return {};
  std::vector<Speed> speeds{{"player", "This player", *grade.findings.board_time}};
  const auto& [one, two, three] = grade.takes;
  if (one) speeds.push_back({"take_one", "Take one (C)", *one});
  if (two) speeds.push_back({"take_two", "Take two (B)", *two});
  if (three) speeds.push_back({"take_three", "Take three (A)", *three});
  std::ranges::stable_sort(speeds, std::greater(), &Speed::time);
  return speeds;
}

std::vector<std::string> notes_for_instructor(const Grade& grade) {
  std::map<std::string, std::vector<std::string>> unmarked;
  std::vector<std::string> notes;
  for (const auto& [item, points, reason, is_by_hand] : grade.marks)
    if (!points && item.criterion != Criterion::by_hand) unmarked[reason].push_back(item.name);
  notes.reserve(unmarked.size());
  for (const auto& [reason, items] : unmarked)
    notes.push_back(formatted("NOT MARKED, since {}: {}", reason, joined(items, ", ")));
  for (const Check& check : grade.findings.checks)
    if ((check.name == "compiles" || check.name == "says-ready") && !check.passed())
      notes.push_back(check.problems.front().substr(0, check.problems.front().find('\n')));
  notes.insert(notes.end(), grade.findings.notes.begin(), grade.findings.notes.end());
  return notes;
}

std::string feedback_text(const Grade& grade, const std::function<std::string(const Board&)>& draw,
                          std::size_t most_shown) {
  std::string text;
  for (const std::string& note : grade.findings.notes) text += formatted("Note: {}.\n", note);
  for (const std::string& hint : grade.findings.hints) text += formatted("Hint: {}\n", hint);
  std::vector<std::string> speeds;
  for (const Speed& speed : speeds_of(grade))
    speeds.push_back(formatted("{}: {}", speed.label, brief(speed.time)));
  if (!speeds.empty()) text += formatted("For a board: {}\n", joined(speeds, "; "));

  const std::vector<const Check*> failures = failures_of(grade);
  const std::size_t shown = std::min(failures.size(), most_shown);
  for (const Check* const check : std::span(failures).first(shown)) {
    text += formatted("✗ {}\n", check->name);
    const std::string details = (check->board ? draw(*check->board) : "") + problems_text(*check);
    for (std::string_view rest = details; !rest.empty();)
      text += formatted("  {}\n", take_until(rest, '\n'));
  }
  if (shown < failures.size())
    text += formatted("✗ and {}\n", counted(failures.size() - shown, "more check"));
  return text;
}

}  // namespace boggle::referee
