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

/// Calls `visit` with each path of the word until it returns true.
template <class Visit>
bool any_path(std::u32string_view word, std::vector<Cell>& path, const Board& board, bool diagonals,
              const Visit& visit) {
  if (word.empty()) return visit(path);
  const int choices = path.empty() ? board.rows() * board.cols() : 9;
  for (int i = 0; i < choices; ++i) {
    const Cell next = path.empty() ? Cell{i / board.cols(), i % board.cols()}
                                   : Cell{path.back().row + i / 3 - 1, path.back().col + i % 3 - 1};
    std::u32string_view rest = word;
    if (!board.contains(next) || !take_tile(rest, board, next) ||
        std::ranges::count(path, next) > 0 ||
        (!path.empty() && !touch(path.back(), next, diagonals)))
      continue;
    path.push_back(next);
    const bool found = any_path(rest, path, board, diagonals, visit);
    path.pop_back();
    if (found) return true;
  }
  return false;
}

}  // namespace

std::vector<std::string> naive_words(const Board& board, std::span<const std::string> words,
                                     const Rules& rules) {
  std::set<std::string> found;
  std::vector<Cell> path;
  for (const std::string& word : words) {
    const std::u32string letters = to_utf32(word);
    if (std::ssize(letters) >= rules.min_length &&
        any_path(letters, path, board, rules.diagonals, [](const auto&) { return true; }))
      found.insert(word);
  }
  return {found.begin(), found.end()};
}

std::int64_t naive_points(std::string_view word, const Board& board, const Rules& rules,
                          std::optional<Cell> through) {
  std::int64_t best = -1;
  std::vector<Cell> start;
  any_path(to_utf32(word), start, board, rules.diagonals, [&](const std::vector<Cell>& path) {
    if (!through || std::ranges::count(path, *through) > 0)
      best = std::max(best, naive_points(word, path, board, rules));
    return false;
  });
  return best;
}

std::int64_t naive_points(std::string_view word, std::span<const Cell> path, const Board& board,
                          const Rules& rules) {
  const std::u32string letters = to_utf32(word);
  std::int64_t sum = 0;
  std::int64_t times = 1;
  for (std::size_t at = 0; const Cell cell : path) {
    const std::string_view bonus = name_of(board.bonus(cell));
    const int factor = bonus.starts_with('T') ? 3 : 2;
    for (std::size_t left = board.code_points(cell).size(); left > 0; --left, ++at) {
      const auto value = rules.letter_values.find(letters[at]);
      sum += std::int64_t{value == rules.letter_values.end() ? 1 : value->second} *
             (bonus.ends_with('L') ? factor : 1);
    }
    if (bonus.ends_with('W')) times *= factor;
  }
  return sum * times + rules.table(static_cast<int>(letters.size()));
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
