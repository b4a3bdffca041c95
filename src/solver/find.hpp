#pragma once

#include "dictionary/trie.hpp"

#include <boggle/board.hpp>

#include <optional>

namespace boggle {

/// A word that a search found. Its path is traced afterwards, for those who ask.
struct Find {
  NodeId word;
  std::optional<Cell> end = {};  ///< Where a path for it ends, if the search knows.
};

}  // namespace boggle
