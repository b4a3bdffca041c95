#pragma once

// Boards past 64 cells, as the kernels read them: in rows of `stride` places, inside a border.

#include "dictionary/trie.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace boggle {

using Place = std::uint32_t;

/// With this stride, places that are up to `exact_steps` apart have different bits.
constexpr Place stride_for(int cols) { return static_cast<Place>(cols + 55) / 64 * 64 + 8; }
constexpr std::uint64_t bit_of(Place place) { return std::uint64_t{1} << place % 64; }
inline constexpr std::size_t exact_steps = 7;

/// The letters around a cell, a byte each. The same byte of the two halves is for
/// opposite ways. A byte from 0x80 up is no letter.
struct LettersAround {
  static constexpr Code no_letter = 0x80;

  std::uint32_t ahead;
  std::uint32_t behind;
};

/// What a step adds to a place: for byte 0 ahead, byte 0 behind, byte 1 ahead, and so on. They go
/// right, down, and along the two diagonals.
constexpr std::array<Place, 8> offsets_for(Place stride) {
  return {1, 0 - 1U, stride, 0 - stride, stride + 1, 0 - stride - 1, stride - 1, 1 - stride};
}

/// Fills `around` for the places from `first` to `end`, which are not on the border's rows.
inline void pack_letters_around(const Code* __restrict letters, std::size_t stride, bool diagonals,
                                std::size_t first, std::size_t end,
                                LettersAround* __restrict around) {
  const std::uint32_t hidden = diagonals ? 0 : LettersAround::no_letter * 0x01010000U;
  const auto pack = [&](std::size_t a, std::size_t b, std::size_t c, std::size_t d) {
    return hidden | letters[a] | std::uint32_t{letters[b]} << 8 | std::uint32_t{letters[c]} << 16 |
           std::uint32_t{letters[d]} << 24;
  };
  for (std::size_t at = first; at < end; ++at)
    around[at] = {pack(at + 1, at + stride, at + stride + 1, at + stride - 1),
                  pack(at - 1, at - stride, at - stride - 1, at - stride + 1)};
}

}  // namespace boggle
