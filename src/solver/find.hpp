#pragma once

#include "dictionary/trie.hpp"

#include <boggle/board.hpp>

#include <optional>

namespace boggle {

/// A word that a search found. Its path is traced afterwards, for those who ask.
struct Find {
  NodeId word;
  int letters;
  /// Where a path ends that spells it as the trie holds it, if the search knows.
  std::optional<Cell> end = {};
};

}  // namespace boggle
