#pragma once

#include "cli/output/puzzle_pages.hpp"

namespace boggle::cli {

/// The book's one puzzle as a page of SVG. With both parts, the answers are upside down below a
/// fold.
std::string puzzle_sheet(const PuzzleBook& book, Paper paper, Pages pages);

}  // namespace boggle::cli
