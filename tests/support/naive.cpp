#include "support/naive.hpp"

#include "text/utf8.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace boggle::test {
namespace {

bool touch(Cell a, Cell b, bool diagonals) {
  const int rows = std::abs(a.row - b.row);
  const int cols = std::abs(a.col - b.col);
  return diagonals ? std::max(rows, cols) == 1 : rows + cols == 1;
}

/// Removes the cell's tile from the start of `word`, if it is there.
bool take_tile(std::u32string_view& word, const Board& board, Cell cell) {
  const std::u32string_view tile = board.code_points(cell);
  if (word.empty() || (tile != U"?" && !word.starts_with(tile))) return false;
  word.remove_prefix(tile.size());
  return true;
}

bool spell(std::u32string_view word, Cell cell, std::vector<Cell>& path, const Board& board,
           bool diagonals) {
  if (!board.contains(cell) || !take_tile(word, board, cell) || std::ranges::count(path, cell) > 0)
    return false;
  if (word.empty()) return true;
  path.push_back(cell);
  bool found = false;
  for (int i = 0; i < 9 && !found; ++i) {
    const Cell next{cell.row + i / 3 - 1, cell.col + i % 3 - 1};
    found = touch(cell, next, diagonals) && spell(word, next, path, board, diagonals);
  }
  path.pop_back();
  return found;
}

}  // namespace

std::vector<std::string> naive_words(const Board& board, std::span<const std::string> words,
                                     const Rules& rules) {
  std::set<std::string> found;
  std::vector<Cell> path;
  for (const std::string& word : words) {
    const std::u32string letters = to_utf32(word);
    if (std::ssize(letters) < rules.min_length) continue;
    for (int i = 0; i < board.rows() * board.cols(); ++i) {
      if (!spell(letters, {i / board.cols(), i % board.cols()}, path, board, rules.diagonals))
        continue;
      found.insert(word);
      break;
    }
  }
  return {found.begin(), found.end()};
}

Totals totals_of(std::span<const std::string> words, const Rules& rules) {
  Totals totals{std::ssize(words)};
  for (const std::string& word : words)
    totals.points += rules.table(static_cast<int>(to_utf32(word).size()));
  return totals;
}

bool is_path_of(std::string_view word, std::span<const Cell> path, const Board& board,
                bool diagonals) {
  const std::u32string letters = to_utf32(word);
  std::u32string_view rest = letters;
  for (std::size_t i = 0; i < path.size(); ++i)
    if (!board.contains(path[i]) || !take_tile(rest, board, path[i]) ||
        std::ranges::count(path, path[i]) > 1 || (i > 0 && !touch(path[i - 1], path[i], diagonals)))
      return false;
  return rest.empty();
}

}  // namespace boggle::test
