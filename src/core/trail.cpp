#include <boggle/trail.hpp>

#include <algorithm>
#include <stdexcept>

namespace boggle {

Trail::Trail(const Board& board)
    : board_(&board),
      visited_(board.tiles().size()),
      dice_left_(visited_.size() -
                 static_cast<std::size_t>(std::ranges::count(board.tiles(), TileSet::hole))) {}

std::size_t Trail::index(Cell cell) const {
  if (!board_->contains(cell)) throw std::out_of_range("the cell is not on the board");
  return board_->index(cell);
}

void Trail::mark(Cell cell, bool visited) {
  if (is_visited(cell) == visited) return;
  visited_[index(cell)] = visited;
  if (board_->tile(cell) != TileSet::hole) dice_left_ = visited ? dice_left_ - 1 : dice_left_ + 1;
}

}  // namespace boggle
