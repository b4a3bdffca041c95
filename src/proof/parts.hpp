#pragma once

#include "proof/open_board.hpp"
#include "proof/tile_words.hpp"

namespace boggle::proof {

/// A cell with more would have so many on its last digit that its bound would be poor.
inline constexpr int most_tiles_in_set = 20;

/// The classes that between them hold every board of a question, or a turn of it. Each cell's tiles
/// are cut into a few sets that play a like role in words, and a class takes one set of each cell.
/// Only whole numbers decide, so that every machine has the same parts.
class Parts {
public:
  Parts(const OpenBoard& board, const TileWords& words);

  std::uint64_t size() const { return choices_.size(); }
  /// They are shuffled, so that all ranges of one length take about as long.
  BoardClass operator[](std::uint64_t index) const;

private:
  void list_choices(std::span<const OpenBoard::Turn> turns);

  BoardClass cells_;
  std::vector<std::vector<TileMask>> sets_;  ///< By cell.
  std::vector<std::uint32_t> choices_;       ///< Two bits for each cell, the first lowest.
};

}  // namespace boggle::proof
