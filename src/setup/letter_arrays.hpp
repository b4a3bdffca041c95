#pragma once

#include <boggle/dice.hpp>
#include <boggle/notation.hpp>

#include <array>
#include <span>

namespace boggle {

/// Boards as arrays hold them: an ASCII character for each cell.
class LetterArrays {
public:
  explicit LetterArrays(const Notation& notation);

  /// Throws `Error` for a character that is no tile.
  std::vector<Tile> tiles_of(std::span<const std::uint8_t> letters) const;

  /// Boards `first` and on of the seed's series. Throws `Error` for a tile with no character.
  void shake(const Dice& dice, std::uint64_t seed, std::uint64_t first,
             std::span<std::uint8_t> letters) const;

private:
  static constexpr Tile no_tile = 255;

  std::array<Tile, 256> tile_of_{};
  std::array<std::uint8_t, 256> letter_of_{};
};

}  // namespace boggle
