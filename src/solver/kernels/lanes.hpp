#pragma once

#include "solver/kernels/target.hpp"

namespace boggle::kernels {

/// Sixteen 32-bit numbers, in as many of `Simd`'s registers as that takes. All that is the same on
/// every instruction set is here, written with the compiler's vector operators.
template <class Simd>
struct Lanes {
  using Register = typename Simd::Register;
  static constexpr std::size_t registers = lane_count * sizeof(std::uint32_t) / sizeof(Register);
  static constexpr std::size_t width = lane_count / registers;

  std::array<Register, registers> parts;

  static Lanes all(std::uint32_t value) {
    Lanes result;
    for (Register& part : result.parts) part = Register{} + value;
    return result;
  }

  static Lanes load(const std::uint32_t* from) {
    Lanes result;
    for (Register& part : result.parts) {
      std::memcpy(&part, from, sizeof part);
      from += width;
    }
    return result;
  }

  /// The same four numbers in each 128 bits, which is what a byte shuffle works within.
  static Lanes repeating(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    const std::array<std::uint32_t, lane_count> numbers{a, b, c, d, a, b, c, d,
                                                        a, b, c, d, a, b, c, d};
    return load(numbers.data());
  }

  /// 0, 1, 2 and so on.
  static Lanes counting() {
    static constexpr std::array<std::uint32_t, lane_count> numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                                   8, 9, 10, 11, 12, 13, 14, 15};
    return load(numbers.data());
  }

  /// All ones in the first `count` lanes.
  static Lanes first(std::size_t count) {
    return all(static_cast<std::uint32_t>(count)).where_above(counting());
  }

  void store(std::uint32_t* to) const {
    for (std::size_t i = 0; i < registers; ++i)
      std::memcpy(to + i * width, &parts[i], sizeof(Register));
  }

  /// One lane from memory, for values that are there already.
  std::uint32_t operator[](std::size_t lane) const {
    std::uint32_t value = 0;
    std::memcpy(&value, reinterpret_cast<const char*>(this) + lane * sizeof value, sizeof value);
    return value;
  }

  /// All ones in the lanes that are zero.
  Lanes where_zero() const {
    Lanes result;
    for (std::size_t i = 0; i < registers; ++i)
      result.parts[i] = reinterpret_cast<Register>(parts[i] == 0);
    return result;
  }

  /// All ones in the lanes that are more than in `b`, as signed numbers.
  Lanes where_above(const Lanes& b) const {
    using Signed = typename Simd::Signed;
    Lanes result;
    for (std::size_t i = 0; i < registers; ++i)
      result.parts[i] = reinterpret_cast<Register>(reinterpret_cast<Signed>(parts[i]) >
                                                   reinterpret_cast<Signed>(b.parts[i]));
    return result;
  }

  /// All ones in the bytes that are `value`.
  Lanes where_bytes_are(std::uint8_t value) const {
    return where_bytes_match(all(value * 0x01010101U));
  }

  /// All ones in the bytes that are the same in both.
  Lanes where_bytes_match(const Lanes& b) const {
    using Bytes = typename Simd::Bytes;
    Lanes result;
    for (std::size_t i = 0; i < registers; ++i)
      result.parts[i] = reinterpret_cast<Register>(reinterpret_cast<Bytes>(parts[i]) ==
                                                   reinterpret_cast<Bytes>(b.parts[i]));
    return result;
  }

  /// The bytes that `indices` pick from the same 128 bits. An index is below 16, or has its top bit
  /// set for a zero.
  Lanes shuffled(const Lanes& indices) const {
    Lanes result;
    for (std::size_t i = 0; i < registers; ++i)
      result.parts[i] = Simd::shuffle(parts[i], indices.parts[i]);
    return result;
  }

  /// The position of each lane's one set bit, which is its exponent as a float. A zero gives 1.
  Lanes bit_position() const {
    Lanes floats;
    for (std::size_t i = 0; i < registers; ++i)
      floats.parts[i] = reinterpret_cast<Register>(__builtin_convertvector(
          reinterpret_cast<typename Simd::Signed>(parts[i]), typename Simd::Floats));
    return ((floats >> 23) + all(1)) & all(31);  // The bias, 127, is -1 modulo 32.
  }

#define BOGGLE_LANEWISE(op, Other, other)                           \
  Lanes operator op(Other b) const {                                \
    Lanes result;                                                   \
    for (std::size_t i = 0; i < registers; ++i)                     \
      result.parts[i] = parts[i] op other; /* NOLINT(*-parenth*) */ \
    return result;                                                  \
  }
  BOGGLE_LANEWISE(+, const Lanes&, b.parts[i])
  BOGGLE_LANEWISE(-, const Lanes&, b.parts[i])
  BOGGLE_LANEWISE(&, const Lanes&, b.parts[i])
  BOGGLE_LANEWISE(|, const Lanes&, b.parts[i])
  BOGGLE_LANEWISE(^, const Lanes&, b.parts[i])
  BOGGLE_LANEWISE(<<, unsigned, b)
  BOGGLE_LANEWISE(>>, unsigned, b)
#undef BOGGLE_LANEWISE

  Lanes without(const Lanes& b) const {
    Lanes result;
    for (std::size_t i = 0; i < registers; ++i) result.parts[i] = parts[i] & ~b.parts[i];
    return result;
  }
};

/// A set of cells in each lane, a bit a cell, in one plane of 32 bits or two.
template <class Simd, std::size_t Planes>
struct CellSets {
  using Plane = Lanes<Simd>;

  std::array<Plane, Planes> planes;

  static CellSets all(std::uint64_t cells) {
    CellSets result;
    for (std::size_t i = 0; i < Planes; ++i)
      result.planes[i] = Plane::all(static_cast<std::uint32_t>(cells >> (32 * i)));
    return result;
  }

  CellSets operator&(CellSets b) const {
    for (std::size_t i = 0; i < Planes; ++i) b.planes[i] = planes[i] & b.planes[i];
    return b;
  }

  CellSets operator|(CellSets b) const {
    for (std::size_t i = 0; i < Planes; ++i) b.planes[i] = planes[i] | b.planes[i];
    return b;
  }

  CellSets without(CellSets b) const {
    for (std::size_t i = 0; i < Planes; ++i) b.planes[i] = planes[i].without(b.planes[i]);
    return b;
  }

  // Shifts are by 1 to 31 cells.
  CellSets operator<<(unsigned n) const {
    if constexpr (Planes == 1)
      return {planes[0] << n};
    else
      return {planes[0] << n, planes[1] << n | planes[0] >> (32 - n)};
  }

  CellSets operator>>(unsigned n) const {
    if constexpr (Planes == 1)
      return {planes[0] >> n};
    else
      return {planes[0] >> n | planes[1] << (32 - n), planes[1] >> n};
  }

  /// Zero in the lanes whose set is empty.
  Plane any() const { return planes.front() | planes.back(); }

  CellSets without_lowest() const {
    const Plane low = planes[0] & (planes[0] - Plane::all(1));
    if constexpr (Planes == 1)
      return {low};
    else
      return {low, planes[1] & (planes[1] + planes[0].where_zero())};
  }

  /// The number of each lane's one cell.
  Plane cell_number() const {
    if constexpr (Planes == 1)
      return planes[0].bit_position();
    else
      return any().bit_position() | (planes[0].where_zero() & Plane::all(32));
  }
};

/// The sets for a board of `Groups` times 16 cells or fewer.
template <class Simd, std::size_t Groups>
using CellSetsFor = CellSets<Simd, (Groups + 1) / 2>;

/// Sixteen pairs of 32-bit numbers, such as nodes, taken apart.
template <class Simd>
struct PairLanes {
  Lanes<Simd> first;
  Lanes<Simd> second;
};

/// The address of the pair that one of some 32-bit indices in memory points to.
template <class Simd>
const void* pair_at(const void* pairs, const void* indices, std::size_t lane) {
  std::uint32_t index = 0;
  std::memcpy(&index, static_cast<const std::uint32_t*>(indices) + lane, sizeof index);
  return static_cast<const std::uint64_t*>(pairs) + index;
}

}  // namespace boggle::kernels
