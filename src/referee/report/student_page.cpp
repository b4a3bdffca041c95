#include "referee/report/feedback.hpp"
#include "referee/report/figures.hpp"
#include "referee/report/page.hpp"
#include "referee/report/report.hpp"

namespace boggle::referee {
namespace {

std::string marks_table(const Grade& grade) {
  std::string html = "<table class=marks><thead><tr><th class=text>Item<th>Points<th>Of<tbody>";
  for (const auto& [item, points, reason] : grade.marks) {
    const std::string why =
        points ? reason : "left for your instructor" + (reason.empty() ? "" : ": " + reason);
    html += formatted("<tr><td class=text>{}{}<td{}>{}<td>{}", escaped(title_of(item)),
                      why.empty() ? "" : "<pre>" + escaped(why) + "</pre>",
                      !points                 ? ""
                      : *points < item.points ? " class=lost"
                                              : " class=won",
                      points ? formatted("{}", *points) : "–", item.points);
  }
  return html + formatted("<tr><th class=text>Total<th>{}<th>{}</table>", grade.points(),
                          grade.possible_points());
}

std::string speed_table(const Grade& grade) {
  std::string rows;
  for (const Speed& speed : speeds_of(grade))
    rows += formatted("<tr><{0} class=text>{1}<{0}>{2}", speed.key == "player" ? "th" : "td",
                      speed.label, brief(speed.time));
  if (rows.empty()) return {};
  return "<h2>Speed</h2><p class=note>The time for a board, beside Java versions of the "
         "assignment's three "
         "algorithms. It is evidence, and no part of the marks.</p><table>" +
         rows + "</table>";
}

std::string failure_section(const Check& check) {
  std::string html =
      formatted("<h3>{}{}</h3><div class=board>", check.board ? "Test board: " : "", check.name);
  if (check.board) html += grid(*check.board, check.path);
  html += "<pre>" + escaped(joined(problems_to_show(check), "\n"));
  if (!check.board && !check.advice.empty()) html += "\nHint: " + escaped(check.advice);
  return html + "</pre></div>";
}

}  // namespace

std::string as_html(const Grade& grade) {
  const Student& student = grade.student;
  std::string html = page_start(student.name);
  html += formatted("<p class=note>Boggle{}{}</p>",
                    student.id.empty() ? "" : " · " + escaped(student.id),
                    student.is_late ? " · handed in late" : "");
  html += marks_table(grade);
  for (const std::string& note : grade.findings.notes)
    html += "<p class=note>Note: " + escaped(note) + ".</p>";
  if (!grade.findings.hints.empty()) html += "<h2>Hints</h2>";
  for (const std::string& hint : grade.findings.hints) html += "<p>" + escaped(hint) + "</p>";
  html += speed_table(grade);

  const std::vector<const Check*> failures = failures_of(grade);
  html += failures.empty() ? "<h2>Every check passed</h2>" : "<h2>What went wrong</h2>";
  if (std::ranges::any_of(failures, [](const Check* check) { return !check->path.empty(); }))
    html +=
        "<p class=note>Numbers trace the first word that was missed. Places are (row, column), "
        "from 0.</p>";
  for (const Check* const check : failures) html += failure_section(*check);
  return html + "</main></html>\n";
}

}  // namespace boggle::referee
