#pragma once

// The rotations and reflections that keep a board's shape. Way 0 changes nothing.

#include <boggle/board.hpp>

namespace boggle {

inline unsigned ways_to_turn(Size size) { return size.rows == size.cols ? 8 : 4; }

inline Cell turned(Cell cell, Size size, unsigned way) {
  if ((way & 1) != 0) cell.row = size.rows - 1 - cell.row;
  if ((way & 2) != 0) cell.col = size.cols - 1 - cell.col;
  return (way & 4) != 0 ? Cell{cell.col, cell.row} : cell;
}

}  // namespace boggle
