#pragma once

// How hard a puzzle is. docs/puzzles.md has the method.

#include <boggle/puzzle.hpp>
#include <boggle/verdict.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace boggle {

/// What it takes to find one word: more if it is rare, for each letter, and for each turn.
inline std::int64_t effort_of(int rarity, std::span<const Cell> path) {
  std::int64_t effort = std::clamp(rarity, 10, 50) / 4 + std::ssize(path);
  for (std::size_t i = 2; i < path.size(); ++i) {
    const Cell from{path[i - 1].row - path[i - 2].row, path[i - 1].col - path[i - 2].col};
    const Cell to{path[i].row - path[i - 1].row, path[i].col - path[i - 1].col};
    const bool turns_back = from.row * to.row + from.col * to.col < 0;
    effort += int{from != to} + int{turns_back};
  }
  return effort;
}

struct KeyUse {
  std::size_t dead_tiles = 0;
  std::int64_t effort = 0;
};

/// A puzzle's key shows one path for a word, and a reader must find every tile on those.
inline KeyUse use_of_key(const Board& board, const Solution& required, const Judgement& theme) {
  std::uint64_t used = 0;
  std::int64_t effort = 0;
  const auto add = [&](int rarity, std::span<const Cell> path) {
    for (const Cell cell : path) used |= std::uint64_t{1} << board.index(cell);
    effort += effort_of(rarity, path);
  };
  for (const FoundWord& word : required.words()) add(word.rarity, word.path);
  if (theme.verdict == Verdict::not_a_word) add(Dictionary::common_rarity, theme.path);
  return {board.tile_count() - static_cast<std::size_t>(std::popcount(used)), effort};
}

/// The total efforts that a difficulty takes in. They go by the number of tiles, so that every size
/// has all five. Any effort suits difficulty 0.
inline Constraints::Range efforts_of(int difficulty, std::size_t tiles) {
  // The fifths of the usual English puzzles on 4×4.
  constexpr std::array<std::int64_t, Puzzle::hardest + 1> for_a_tile{0, 23, 28, 34, 40, 1 << 30};
  if (difficulty == 0) return {};
  const auto bound = [&](int above) {
    return for_a_tile.at(static_cast<std::size_t>(above)) * static_cast<std::int64_t>(tiles);
  };
  return {bound(difficulty - 1), bound(difficulty) - 1};
}

inline int difficulty_of(std::int64_t effort, std::size_t tiles) {
  int difficulty = 1;
  while (effort > efforts_of(difficulty, tiles).most) ++difficulty;
  return difficulty;
}

}  // namespace boggle
