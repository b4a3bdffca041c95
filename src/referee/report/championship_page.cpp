#include "game/word_selection.hpp"
#include "referee/report/figures.hpp"
#include "referee/report/page.hpp"
#include "referee/report/race.hpp"
#include "referee/report/report.hpp"
#include "text/format.hpp"

#include <cmath>
#include <numeric>

namespace boggle::referee {
namespace {

/// When every word was struck, a column of zeros would only puzzle the room.
template <class Texts>
Json table_row(const Texts& texts, std::span<const Standing> field) {
  constexpr std::size_t points_column = 2;
  Json cells;
  for (std::size_t i = 0; i < texts.size(); ++i)
    if (i != points_column || field.front().points > 0)
      cells.push_back({{"text", texts[i]}, {"is_text", is_text_column(i)}});
  return cells;
}

/// What put it below the rank above.
std::string_view lost_on(const Standing& standing, std::span<const Standing> field) {
  if (standing.rank == 1) return {};
  const Standing& above = field[standing.rank - 2];
  return above.points != standing.points           ? "points"
         : above.raw_points != standing.raw_points ? "raw points"
                                                   : "speed";
}

/// On the chart's logarithmic axis.
double x_of(const Results& results, double time) {
  return 34 + 190 * std::log(time / results.moment(0)) /
                  std::log(results.moment(Record::moments - 1) / results.moment(0));
}

Json player_entry(const Results& results, const Standing& standing, std::span<const Standing> field,
                  double possible) {
  const Record& record = *standing.record;
  std::string line;
  double share = 0;
  for (std::size_t i = 0; i < Record::moments; ++i) {
    share += static_cast<double>(record.points_gained[i]) / possible;
    line += formatted("{:.1f},{:.1f} ", x_of(results, results.moment(i)), 92 - 84 * share);
  }
  Json duels;
  for (const Standing& other : field) {
    const auto [wins, draws, losses] = duel(record, *other.record);
    duels.push_back(
        {{"outcome", wins > losses   ? "won"
                     : wins < losses ? "lost"
                                     : ""},
         {"score", &other == &standing ? "" : formatted("{}–{}–{}", wins, draws, losses)}});
  }
  const std::vector<std::string> faults = explain_faults(record);
  return {{"name", record.name},
          {"cells", table_row(columns_of(standing), field)},
          {"lost_on", lost_on(standing, field)},
          {"faults", faults},
          {"is_faulty", !faults.empty()},
          {"line", line},
          {"percent", std::lround(100 * share)},
          {"duels", duels}};
}

Json some_words(const std::string& words, std::size_t more) {
  return {{"words", words}, {"more", more > 0 ? Json(formatted("+{}", more)) : Json()}};
}

Json board_entry(const Results& results, std::span<const Standing> standings, std::size_t round,
                 std::size_t shown) {
  const AnswerKey& key = results.boards[round].key;
  const Cancelling cancelling = cancelling_in(results, round);
  std::vector<WordIndex> best_first(key.size());
  std::iota(best_first.begin(), best_first.end(), 0);
  std::ranges::stable_sort(best_first, std::greater(),
                           [&](WordIndex word) { return key.text(word).size(); });
  const auto first = [&](std::size_t most, const auto& test) {
    std::string words;
    std::size_t count = 0;
    for (const WordIndex word : best_first)
      if (test(word) && ++count <= most) words.append(key.text(word)) += ' ';
    return some_words(words, count - std::min(count, most));
  };

  Json sheets;
  for (const Standing& standing : standings) {
    const Sheet& sheet = standing.record->sheets[round];
    std::string faults;
    for (std::size_t fault = 0; fault < fault_names.size(); ++fault)
      if (sheet.faults[fault]) faults.append(fault_names[fault]) += ' ';
    const Json alone = first(
        6, [&](WordIndex word) { return sheet.has_word[word] && !cancelling.is_shared(word); });
    const Json missed = sheet.totals.words == 0 && key.size() > 0
                            ? Json{{"more", "all"}}
                            : first(6, [&](WordIndex word) { return !sheet.has_word[word]; });
    const Json illegal =
        some_words(joined(sheet.some_illegal, " "), sheet.illegal - sheet.some_illegal.size());
    sheets.push_back(
        {{"name", standing.record->name},
         {"points", standing.round_points[round]},
         {"raw_points", sheet.totals.points},
         {"time", sheet.faults[static_cast<std::size_t>(Fault::compile)] ? "-" : brief(sheet.time)},
         {"lists", Json::array({alone, missed, illegal})},
         {"faults", faults}});
  }
  return {{"number", round + 1},
          {"previous", (round + shown - 1) % shown + 1},
          {"next", (round + 1) % shown + 1},
          {"grid", grid_of(results.boards[round].board)},
          {"totals", summary_of(key.totals())},
          {"all", first(1000, [](WordIndex) { return true; })},
          {"sheets", sheets}};
}

}  // namespace

std::string as_html(const Results& results, std::span<const Standing> standings) {
  Json page{
      {"title", "Boggle championship"},
      {"summary", formatted("{}, {}", counted(standings.size(), "player"), describe(results))},
      {"headings", table_row(column_names, standings)},
      {"verdict", verdict(standings)},
      {"speeds", speed_chart(standings)},
      {"race", race_of(results, standings)},
      {"legend", legend(results, standings)},
      {"has_duels", standings.size() > 1}};
  const double last = results.moment(Record::moments - 1);
  const int ratio = last / results.moment(0) > 2e4 ? 100 : 10;
  for (microseconds time(10); static_cast<double>(time.count()) <= last * 1.001; time *= ratio)
    page["times"].push_back(
        {{"x", x_of(results, static_cast<double>(time.count()))}, {"time", brief(time)}});

  double possible = 0;
  for (const KeyedBoard& keyed : results.boards)
    possible += static_cast<double>(keyed.key.totals().points);
  for (const Standing& standing : standings) {
    page["players"].push_back(player_entry(results, standing, standings, std::max(possible, 1.0)));
    if (page["players"].back()["is_faulty"]) page["has_faults"] = true;
  }

  // A browser would labour over more rows than this.
  constexpr std::size_t most_rows = 60'000;
  const std::size_t rows_each =
      standings.size() + 8 + results.boards.front().board.size().cell_count() / 8;
  const std::size_t shown =
      std::min(results.boards.size(), std::max<std::size_t>(most_rows / rows_each, 1));
  if (shown < results.boards.size()) page["first_boards"] = with_commas(shown);
  for (std::size_t round = 0; round < shown; ++round)
    page["boards"].push_back(board_entry(results, standings, round, shown));
  return render("championship", page);
}

}  // namespace boggle::referee
