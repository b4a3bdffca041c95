#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace boggle::proof {

inline constexpr std::size_t most_cells = 16;
inline constexpr std::size_t most_tiles = 64;

/// A bit for each tile. Tiles are numbered from the most frequent.
using TileMask = std::uint64_t;
using CellMask = std::uint32_t;

struct OpenCell {
  TileMask tiles;
  CellMask neighbours;
};

/// All boards that have one of its tiles in each cell.
using BoardClass = std::vector<OpenCell>;

/// One board, as the tile of each cell.
using Filling = std::array<std::uint8_t, most_cells>;

/// A tile's digit is its rank among those of its cell, from 1. The rarest share the last digit,
/// which can only raise a bound.
inline constexpr unsigned last_digit = 15;

/// Thrown when a class needs more memory than it may have.
struct TooLarge {};

template <class Mask, class Visit>
void for_each_bit(Mask mask, const Visit& visit) {
  for (; mask != 0; mask &= static_cast<Mask>(mask - 1))
    visit(static_cast<unsigned>(std::countr_zero(mask)));
}

}  // namespace boggle::proof
