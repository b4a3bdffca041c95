#pragma once

#include "proof/tile_words.hpp"

namespace boggle::proof {

/// A class's cells in a good order to fix them. Any order gives the same boards.
std::vector<unsigned> cell_order(const BoardClass& cells, const TileWords& words);

/// The class with its cells in this order.
BoardClass reordered(const BoardClass& cells, std::span<const unsigned> order);

}  // namespace boggle::proof
