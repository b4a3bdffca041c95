#pragma once

#include <boggle/solver.hpp>

#include <string>

namespace boggle::cli {

/// Throws `Error` for a board whose answers would not fit a page.
void check_printable(Size size);

/// An A4 page of SVG: the board and lines to write on, and the answers upside down below a fold.
std::string puzzle_sheet(const Board& board, const Solution& solution, const Rules& rules);

}  // namespace boggle::cli
