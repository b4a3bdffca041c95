#pragma once

// Boards and words as a terminal shows them.

#include <boggle/board.hpp>

#include <cstddef>
#include <span>
#include <string>

namespace boggle::cli {

/// The board in a frame, or nothing if it would not fit a screen `width` wide.
std::string draw_board(const Board& board, std::size_t width);

/// A path as arrows between the tiles. Of a large board it shows only the path's part.
std::string draw_path(const Board& board, std::span<const Cell> path);

/// The items in as many columns as fit, reading across.
std::string in_columns(std::span<const std::string> items, std::size_t width);

}  // namespace boggle::cli
