#pragma once

#include <boggle/board.hpp>
#include <boggle/notation.hpp>

#include <string>
#include <vector>

namespace boggle::cli {

struct BoardSet {
  std::string name;
  std::vector<Board> boards;
};

/// Rolls of the real dice, and small changes to the best boards known. They are always the same.
std::vector<BoardSet> standard_sets();

/// A file of one board a line, named after the file. Throws `Error`.
BoardSet read_set(const std::string& path, const Notation& notation);

}  // namespace boggle::cli
