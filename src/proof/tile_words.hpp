#pragma once

#include "proof/board_class.hpp"

#include <boggle/hunter.hpp>

#include <span>
#include <string>

namespace boggle::proof {

/// The words that score and could fit on a board, spelled in tiles.
struct TileWords {
  /// A node of their trie. The nodes are in depth-first order.
  struct Prefix {
    std::uint8_t tile;
    std::uint8_t depth;  ///< From 1.
    std::uint8_t worth;  ///< In `unit`s, rounded up; 0 unless it is a word.
    bool repeats_a_tile;
    std::uint32_t end;  ///< The first node that does not begin with this one.
  };

  TileWords(const Dictionary& dictionary, const Rules& rules, Goal goal,
            std::span<const std::u32string> tiles, std::size_t cells);

  /// How often one of these tiles is next to one of those.
  std::int64_t contacts(TileMask these, TileMask those) const;

  std::vector<Prefix> prefixes;
  std::int64_t unit = 1;
  std::vector<std::array<std::uint32_t, most_tiles>> pairs;  ///< The contacts of single tiles.
};

}  // namespace boggle::proof
