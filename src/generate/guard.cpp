#include "generate/guard.hpp"

#include <algorithm>

namespace boggle {

Guard::Guard(const std::optional<Dictionary>& unwanted, bool diagonals,
             const SolverOptions& options) {
  if (unwanted) solver_.emplace(*unwanted, Rules{.min_length = 1, .diagonals = diagonals}, options);
}

std::vector<std::string> Guard::found_on(const Board& board, std::span<const std::string> excused,
                                         const Deadline& deadline) {
  std::vector<std::string> found;
  if (!solver_) return found;
  solver_->solve(board, solution_, deadline);
  for (const FoundWord& word : solution_.words())
    if (std::ranges::count(excused, word.text) == 0) found.emplace_back(word.text);
  return found;
}

std::vector<std::string> Guard::inside(std::u32string_view word) {
  if (word.empty()) return {};
  TileSet tiles;
  std::vector<Tile> row;
  for (const char32_t letter : word) row.push_back(tiles.add({&letter, 1}));
  return found_on(Board({1, static_cast<int>(row.size())}, row, tiles));
}

}  // namespace boggle
