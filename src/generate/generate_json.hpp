#pragma once

// The one JSON form of puzzles and statistics, for the commands and JavaScript.

#include "solver/answer_json.hpp"

#include <boggle/notation.hpp>
#include <boggle/puzzle.hpp>
#include <boggle/statistics.hpp>

namespace boggle {

inline constexpr std::array<int, 7> usual_percentiles{1, 10, 25, 50, 75, 90, 99};

inline Json json_of(const std::vector<PuzzleWord>& words) {
  Json list = Json::array();
  for (const auto& [text, points, path] : words)
    list.push_back({{"word", text}, {"points", points}, {"path", json_of(path)}});
  return list;
}

inline Json json_of(const Puzzle& puzzle) {
  return {{"board", to_string(puzzle.board)},
          {"tiles", json_of(puzzle.board)},
          {"theme", puzzle.theme.empty() ? Json() : Json(puzzle.theme)},
          {"required", json_of(puzzle.required)},
          {"bonus", json_of(puzzle.bonus)}};
}

inline Json json_of(const Distribution& figures) {
  Json percentiles;
  for (const int percent : usual_percentiles)
    percentiles[std::to_string(percent)] = figures.percentile(percent);
  return {{"mean", figures.mean()},          {"deviation", figures.deviation()},
          {"error", figures.error()},        {"min", figures.percentile(0)},
          {"max", figures.percentile(100)},  {"percentiles", percentiles},
          {"histogram", figures.boards_with}};
}

inline Json json_of(const Statistics& statistics) {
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
