#pragma once

#include "setup/setup.hpp"

namespace boggle::cli {

/// A puzzle a row, from a list of themes or a spreadsheet, as docs/puzzles.md describes. Throws
/// `Error` for a row that `setup` cannot use.
std::vector<PuzzlePlan> plans_in(std::string_view text, Setup& setup, Notes* notes);

}  // namespace boggle::cli
