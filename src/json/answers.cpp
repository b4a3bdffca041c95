#include "json/answers.hpp"

#include <boggle/limits.hpp>

namespace boggle {
namespace {

template <class Describe>
Json rows_json(const Board& board, const Describe& describe) {
  Json rows = Json::array();
  for (int row = 0; row < board.rows(); ++row) {
    rows.push_back(Json::array());
    for (int col = 0; col < board.cols(); ++col) rows.back().push_back(describe(Cell{row, col}));
  }
  return rows;
}

}  // namespace

Json json_of(const Error& error) {
  Json json{{"error", error.what()}, {"code", name_of(error.code())}};
  if (!error.phrase().empty()) json["phrase"] = error.phrase();
  if (!error.setting().empty()) json["setting"] = error.setting();
  return json;
}

Json json_of(Cell cell) { return {cell.row, cell.col}; }

std::vector<Cell> path_in(const Json& json) {
  const auto is_index = [](const Json& number) {
    return number.is_number_unsigned() && number < limits::board_side;
  };
  const auto is_cell = [&](const Json& cell) {
    return cell.is_array() && cell.size() == 2 && std::ranges::all_of(cell, is_index);
  };
  if (!json.is_array() || !std::ranges::all_of(json, is_cell))
    throw Error("a path is a list of cells, and a cell is [row, column] from 0");
  std::vector<Cell> path;
  for (const Json& cell : json) path.push_back({cell[0], cell[1]});
  return path;
}

std::string tile_text(const Board& board, Cell cell, const Notation& notation) {
  return notation.q_means_qu() && board.code_points(cell) == U"Q" ? "[Q]" : board.letter(cell);
}

Json json_of(const Board& board, const Notation& notation) {
  return rows_json(board, [&](Cell cell) { return tile_text(board, cell, notation); });
}

Json bonuses_json(const Board& board) {
  if (!board.has_bonuses()) return nullptr;
  return rows_json(board, [&](Cell cell) {
    return board.bonus(cell) == Bonus::none ? Json() : Json(name_of(board.bonus(cell)));
  });
}

Json json_of(const Judgement& judged) {
  Json json{{"word", judged.word}, {"verdict", name_of(judged.verdict)}, {"points", judged.points}};
  if (!judged.reason.empty()) json["reason"] = judged.reason;
  if (!judged.path.empty()) json["path"] = json_list(judged.path);
  return json;
}

Json json_of(Totals totals) { return {{"count", totals.words}, {"points", totals.points}}; }

Json json_of(std::string_view board, Totals totals) {
  Json json{{"board", board}};
  json.update(json_of(totals));
  return json;
}

Json json_of(const ScoredBoard& scored) { return json_of(to_string(scored.board), scored.totals); }

Json json_of(const TalliedList& list) {
  Json words = Json::array();
  for (const TalliedWord& word : list.words) {
    Json entry{{"word", word.judged.word},
               {"verdict", word.outcome()},
               {"points", word.struck.empty() ? word.judged.points : 0}};
    if (!word.struck.empty()) entry["reason"] = word.struck;
    words.push_back(std::move(entry));
  }
  return {{"name", list.name},
          {"points", list.points},
          {"raw_points", list.raw_points},
          {"leads", list.leads},
          {"words", std::move(words)}};
}

Json tally_json(std::span<const TalliedList> lists) { return {{"players", json_list(lists)}}; }

Json json_of(const PuzzleWord& word) {
  Json json{{"word", word.text}, {"points", word.points}, {"path", json_list(word.path)}};
  if (word.spelled != word.text) json["spelled"] = word.spelled;
  if (word.is_sensitive) json["sensitive"] = true;
  return json;
}

Json json_of(const Puzzle& puzzle) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  return {{"date", or_null(puzzle.date)},           {"title", or_null(puzzle.title)},
          {"theme", or_null(puzzle.theme)},         {"board", to_string(puzzle.board)},
          {"tiles", json_of(puzzle.board)},         {"difficulty", puzzle.difficulty},
          {"required", json_list(puzzle.required)}, {"bonus", json_list(puzzle.bonus)}};
}

Json json_of(const Distribution& figures) {
  Json percentiles;
  for (const int percent : usual_percentiles)
    percentiles[std::to_string(percent)] = figures.percentile(percent);
  return {{"mean", figures.mean()},          {"deviation", figures.deviation()},
          {"error", figures.error()},        {"min", figures.percentile(0)},
          {"max", figures.percentile(100)},  {"percentiles", percentiles},
          {"histogram", figures.boards_with}};
}

Json json_of(const Statistics& statistics) {
  Json words = Json::array();
  for (const auto& [word, boards] : statistics.words)
    words.push_back({{"word", word}, {"boards", boards}});
  Json lengths = Json::array();
  for (const auto& [letters, boards] : statistics.boards_with_length)
    lengths.push_back(
        {{"letters", letters},
         {"boards", boards},
         {"share", static_cast<double>(boards) / static_cast<double>(statistics.boards)}});
  return {{"boards", statistics.boards},
          {"points", json_of(statistics.points)},
          {"count", json_of(statistics.count)},
          {"words", words},
          {"lengths", lengths}};
}

}  // namespace boggle
