#pragma once

#include <boggle/limits.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace boggle {

using Code = std::uint8_t;        ///< A letter's place in the alphabet.
using LetterSet = std::uint64_t;  ///< A bit for each code.

using WordBuffer = std::array<char32_t, limits::word_letters + 1>;

/// The members of a set of bits. Plain x86-64 has no instruction for this, and `std::popcount`
/// would be a call.
constexpr std::size_t count_of(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

/// Removes and returns the lowest member of a set of bits, which must not be empty.
template <class Bits>
constexpr unsigned take_lowest(Bits& bits) {
  const auto lowest = static_cast<unsigned>(std::countr_zero(bits));
  bits &= bits - 1;
  return lowest;
}

}  // namespace boggle
