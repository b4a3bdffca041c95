// The page has no script, so it works wherever a course site will show it. The boards are all in
// it, and a link's #fragment picks the one that the style sheet reveals. End tags that HTML lets us
// leave out are left out, since the boards of a large championship take megabytes.

#include "referee/report/report.hpp"

#include "referee/report/figures.hpp"
#include "referee/report/page.hpp"
#include "text/format.hpp"
#include "text/markup.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace boggle::referee {
namespace {

std::string standings_table(const Results& results, std::span<const Standing> standings) {
  const auto side = [](std::size_t column) { return is_text_column(column) ? " class=text" : ""; };
  std::string html = "<h2>Standings</h2><div class=wide><table><thead><tr>";
  for (std::size_t i = 0; i < column_names.size(); ++i)
    html += formatted("<th{}>{}", side(i), column_names[i]);
  html += "<tbody>";
  for (const Standing& standing : standings) {
    html += "<tr>";
    for (std::size_t i = 0; const std::string& cell : columns_of(standing))
      html += formatted("<td{}>{}", side(i++), escaped(cell));
  }
  return html + formatted("</table></div><p class=note>{}</p>",
                          joined(legend(results, standings), "<br>"));
}

std::string fault_list(std::span<const Standing> standings) {
  std::string html;
  for (const Standing& standing : standings) {
    const std::vector<std::string> lines = explain_faults(*standing.record);
    if (!lines.empty()) html += "<dt>" + escaped(standing.record->name);
    for (const std::string& line : lines) html += "<dd>" + escaped(line);
  }
  return html.empty() ? "" : "<h2>Faults</h2><dl>" + html + "</dl>";
}

std::string chart(const Results& results, const Record& record, double possible) {
  constexpr double left = 34;
  constexpr double width = 190;
  constexpr double bottom = 92;
  constexpr double height = 84;
  const double first = results.moment(0);
  const double last = results.moment(Record::moments - 1);
  const auto x_of = [&](double time) {
    return left + width * std::log(time / first) / std::log(last / first);
  };

  std::string axes;
  for (const int percent : {0, 50, 100})
    axes += formatted(R"(<path d="M{0} {1}h{2}"/><text x={3} y={4} class=end>{5}%</text>)", left,
                      bottom - height * percent / 100, width, left - 4,
                      bottom + 3 - height * percent / 100, percent);
  const int ratio = last / first > 2e4 ? 100 : 10;
  for (microseconds time(10); static_cast<double>(time.count()) <= last * 1.001; time *= ratio)
    axes += formatted(R"(<path d="M{0:.1f} {1}v4"/><text x={0:.1f} y={2}>{3}</text>)",
                      x_of(static_cast<double>(time.count())), bottom, bottom + 15, brief(time));

  std::string line;
  double share = 0;
  for (std::size_t i = 0; i < Record::moments; ++i) {
    share += static_cast<double>(record.points_gained[i]) / possible;
    line += formatted("{:.1f},{:.1f} ", x_of(results.moment(i)), bottom - height * share);
  }
  return formatted(
      R"(<figure><figcaption>{0}</figcaption><svg viewBox="0 0 244 112" role=img aria-label="It ends with {1:.0f}% of the points">)"
      R"({2}<polygon points="{3},{4} {5}{6},{4}"/><polyline points="{5}"/></svg></figure>)",
      escaped(record.name), 100 * share, axes, left, bottom, line, left + width);
}

std::string charts(const Results& results, std::span<const Standing> standings) {
  std::int64_t possible = 0;
  for (const Puzzle& puzzle : results.puzzles) possible += puzzle.key.totals().points;
  std::string html =
      "<h2>Points against time</h2><p class=note>The share of all the boards' points that a player "
      "had found, by the time since it was given the board.</p><div class=charts>";
  for (const Standing& standing : standings)
    html +=
        chart(results, *standing.record, static_cast<double>(std::max<std::int64_t>(possible, 1)));
  return html + "</div>";
}

std::string duel_table(std::span<const Standing> standings) {
  std::string html =
      "<h2>Head to head</h2><p class=note>Rounds that the row's player would have won, drawn and "
      "lost with only the column's player against it.</p><div class=wide><table "
      "class=duels><thead><tr><th>";
  for (const Standing& column : standings) html += "<th>" + escaped(column.record->name);
  html += "<tbody>";
  for (const Standing& row : standings) {
    html += "<tr><th class=text>" + escaped(row.record->name);
    for (const Standing& column : standings) {
      const auto [wins, draws, losses] = duel(*row.record, *column.record);
      const std::string_view outcome = wins > losses   ? " class=won"
                                       : wins < losses ? " class=lost"
                                                       : "";
      html += &row == &column ? "<td>" : formatted("<td{}>{}–{}–{}", outcome, wins, draws, losses);
    }
  }
  return html + "</table></div>";
}

/// The first few of the words that pass a test, and how many more there are.
template <class Test>
std::string some_words(const AnswerKey& key, std::span<const WordIndex> order, std::size_t most,
                       Test test) {
  std::string html;
  std::size_t count = 0;
  for (const WordIndex word : order)
    if (test(word) && ++count <= most) html.append(key.text(word)) += ' ';
  return count > most ? html + formatted("<i>+{}</i>", count - most) : html;
}

std::string board_section(const Results& results, std::span<const Standing> standings,
                          std::size_t round, std::size_t shown) {
  const auto& [board, key] = results.puzzles[round];
  const Cancelling cancelling = cancelling_in(results, round);
  std::vector<WordIndex> best_first(key.size());
  std::iota(best_first.begin(), best_first.end(), 0);
  std::ranges::stable_sort(best_first, std::greater(), [&](WordIndex word) {
    return results.puzzles[round].key.text(word).size();
  });

  std::string html = formatted(
      "<section id=b{0}><h3>Board {0} <a href=#b{1}>Previous</a> <a href=#b{2}>Next</a></h3>"
      "<div class=board>{3}<p><b>{4}, {5}</b><br>{6}</p></div><div class=wide><table><thead><tr>"
      "<th class=text>Player<th>Points<th>Raw<th>Time<th class=text>Found alone<th "
      "class=text>Missed"
      "<th class=text>Illegal<th class=text>Faults<tbody class=sheets>",
      round + 1, (round + shown - 1) % shown + 1, (round + 1) % shown + 1, grid(board),
      counted(key.size(), "word"),
      counted(static_cast<std::uint64_t>(key.totals().points), "point"),
      some_words(key, best_first, 1000, [](WordIndex) { return true; }));
  for (const Standing& standing : standings) {
    const Sheet& sheet = standing.record->sheets[round];
    std::string faults;
    for (std::size_t fault = 0; fault < fault_names.size(); ++fault)
      if (sheet.faults[fault]) faults.append(fault_names[fault]) += ' ';
    const std::size_t more_illegal = sheet.illegal - sheet.some_illegal.size();
    html += formatted(
        "<tr><td>{}<td>{}<td>{}<td>{}<td>{}<td>{}<td>{}{}<td>{}", escaped(standing.record->name),
        standing.round_points[round], sheet.totals.points,
        sheet.faults[static_cast<std::size_t>(Fault::compile)] ? "-" : brief(sheet.time),
        some_words(
            key, best_first, 6,
            [&](WordIndex word) { return sheet.has_word[word] && !cancelling.is_struck(word); }),
        sheet.totals.words == 0 && key.size() > 0
            ? "<i>all</i>"
            : some_words(key, best_first, 6, [&](WordIndex word) { return !sheet.has_word[word]; }),
        escaped(joined(sheet.some_illegal, " ")),
        more_illegal > 0 ? formatted(" <i>+{}</i>", more_illegal) : "", faults);
  }
  return html + "</table></div></section>";
}

void append_boards(const Results& results, std::span<const Standing> standings, std::string& html) {
  // A browser would labour over more rows than this.
  constexpr std::size_t most_rows = 60'000;
  const std::size_t rows_each =
      standings.size() + 8 + results.puzzles.front().board.size().cell_count() / 8;
  const std::size_t shown =
      std::min(results.puzzles.size(), std::max<std::size_t>(most_rows / rows_each, 1));
  html += "<h2>Boards</h2>";
  if (shown < results.puzzles.size())
    html += formatted("<p class=note>The first {} are here; the journal has them all.</p>",
                      with_commas(shown));
  html += "<nav>";
  for (std::size_t round = 1; round <= shown; ++round)
    html += formatted("<a href=#b{0}>{0}</a>", round);
  html += "</nav><div class=boards>";
  for (std::size_t round = 0; round < shown; ++round)
    html += board_section(results, standings, round, shown);
  html += "</div>";
}

}  // namespace

std::string as_html(const Results& results, std::span<const Standing> standings) {
  std::string html =
      page_start("Boggle championship") +
      formatted("<p class=note>{}, {}</p>", counted(standings.size(), "player"), describe(results));
  html += standings_table(results, standings) + fault_list(standings) + charts(results, standings);
  if (standings.size() > 1) html += duel_table(standings);
  append_boards(results, standings, html);
  html += "</main></html>\n";
  return html;
}

}  // namespace boggle::referee
