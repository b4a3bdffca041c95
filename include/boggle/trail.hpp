#pragma once

#include <boggle/board.hpp>

#include <cstddef>
#include <vector>

namespace boggle {

/// Marks the dice that a word has used so far. The marks live here and not in the `Board`, so that
/// many searches can share one board, which must outlive its trails. A cell that is not on the
/// board throws `std::out_of_range`.
class Trail {
public:
  explicit Trail(const Board& board);
  explicit Trail(Board&&) = delete;

  void visit(Cell cell) { mark(cell, true); }
  void unvisit(Cell cell) { mark(cell, false); }
  bool is_visited(Cell cell) const { return visited_[index(cell)]; }

  /// Whether every die is marked. Holes are not dice.
  bool all_visited() const { return dice_left_ == 0; }

private:
  std::size_t index(Cell cell) const;
  void mark(Cell cell, bool visited);

  const Board* board_;
  std::vector<bool> visited_;
  std::size_t dice_left_;
};

}  // namespace boggle
