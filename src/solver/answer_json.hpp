#pragma once

// The one JSON form of each answer, for the commands, the game and JavaScript.

#include "text/format.hpp"
#include "text/json.hpp"

#include <boggle/solver.hpp>
#include <boggle/verdict.hpp>

#include <array>
#include <span>

namespace boggle {

inline Json json_of(std::span<const Cell> path) {
  Json cells = Json::array();
  for (const Cell cell : path) cells.push_back({cell.row, cell.col});
  return cells;
}

inline Json json_of(const Board& board) {
  Json rows = Json::array();
  for (int row = 0; row < board.rows(); ++row) {
    rows.push_back(Json::array());
    for (int col = 0; col < board.cols(); ++col) rows.back().push_back(board.letter({row, col}));
  }
  return rows;
}

inline Json json_of(const Judgement& judged) {
  Json json{{"word", judged.word}, {"verdict", name_of(judged.verdict)}, {"points", judged.points}};
  if (!judged.reason.empty()) json["reason"] = judged.reason;
  if (!judged.path.empty()) json["path"] = json_of(judged.path);
  return json;
}

/// Calls `drain(text)` after each row and word, since a huge board's whole document takes
/// gigabytes. Returns what is left.
template <class Drain>
std::string solution_json(const Board& board, const Solution& solution,
                          const Dictionary& dictionary, const Drain& drain) {
  std::array<std::string, 256> tiles;
  std::string text = R"({"board":[)";
  for (int row = 0; row < board.rows(); ++row) {
    text += row == 0 ? "[" : ",[";
    for (int col = 0; col < board.cols(); ++col) {
      std::string& tile = tiles[board.tile({row, col})];
      if (tile.empty()) tile = dump(board.letter({row, col}));
      text.append(col == 0 ? "" : ",").append(tile);
    }
    drain(text += ']');
  }
  text += formatted(R"(],"count":{},"points":{},"words":[)", solution.totals().words,
                    solution.totals().points);
  for (const FoundWord& word : solution.words()) {
    Json entry{{"word", word.text},
               {"points", word.points},
               {"path", json_of(word.path)},
               {"rarity", word.rarity}};
    if (const auto spellings = dictionary.spellings(word.text); !spellings.empty())
      entry["spellings"] = spellings;
    if (&word != solution.words().data()) text += ',';
    drain(text += dump(entry));
  }
  return text += "]}";
}

}  // namespace boggle
