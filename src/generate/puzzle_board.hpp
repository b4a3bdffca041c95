#pragma once

#include <boggle/board.hpp>
#include <boggle/error.hpp>

namespace boggle {

inline void check_puzzle_size(Size size) {
  if (size.cell_count() > 64) throw Error(ErrorCode::past_limit, "a puzzle has up to 64 tiles");
}

inline void check_puzzle_board(const Board& board) {
  check_puzzle_size(board.size());
  if (board.tile_count() == 0) throw Error("the board has only holes");
  if (board.wildcard_count() > 0 || board.has_bonuses())
    throw Error("a puzzle has no wildcards and no bonuses");
}

}  // namespace boggle
