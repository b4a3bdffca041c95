// Sixteen lanes in four 128-bit registers: SSSE3, NEON or WebAssembly. They differ only in the two
// functions at the top; the compiler's vector operators give the rest.

#include "solver/kernels/target.hpp"

#ifdef __x86_64__
#include <tmmintrin.h>
BOGGLE_BEGIN_TARGET("ssse3")
#elif defined(__aarch64__)
#include <arm_neon.h>
#else
#include <wasm_simd128.h>
#endif

#include "solver/kernels/spread.hpp"
#include "solver/kernels/vectors128.hpp"
#include "solver/kernels/walk.hpp"
#include "solver/kernels/wave.hpp"

namespace boggle::kernels {
namespace {

struct Simd128 : Vectors128<Simd128> {
#ifdef __x86_64__
  static Register shuffle(Register table, Register indices) {
    return reinterpret_cast<Register>(
        _mm_shuffle_epi8(reinterpret_cast<__m128i>(table), reinterpret_cast<__m128i>(indices)));
  }
  /// A bit for each lane, of lanes that are all ones or all zeros.
  static unsigned bits_of(Register mask) {
    return static_cast<unsigned>(_mm_movemask_ps(reinterpret_cast<__m128>(mask)));
  }
#elif defined(__aarch64__)
  static Register shuffle(Register table, Register indices) {
    return reinterpret_cast<Register>(
        vqtbl1q_u8(reinterpret_cast<uint8x16_t>(table), reinterpret_cast<uint8x16_t>(indices)));
  }
  static unsigned bits_of(Register mask) {
    return vaddvq_u32(reinterpret_cast<uint32x4_t>(mask & Register{1, 2, 4, 8}));
  }
#else
  static Register shuffle(Register table, Register indices) {
    return reinterpret_cast<Register>(
        wasm_i8x16_swizzle(reinterpret_cast<v128_t>(table), reinterpret_cast<v128_t>(indices)));
  }
  static unsigned bits_of(Register mask) {
    return wasm_i32x4_bitmask(reinterpret_cast<v128_t>(mask));
  }
#endif

  static bool any(const Lanes<Simd128>& lanes);
  static Lanes<Simd128> look_up(const std::uint32_t* table, const Lanes<Simd128>& indices);
  class Filter;
  template <std::size_t Groups>
  class Tables;
};

using Numbers = Lanes<Simd128>;
using Register = Simd128::Register;
using Bytes = Simd128::Bytes;
using Shorts = std::uint16_t __attribute__((vector_size(16)));

Register load(const void* from) {
  Register value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

bool Simd128::any(const Numbers& lanes) {
  const Register all = lanes.parts[0] | lanes.parts[1] | lanes.parts[2] | lanes.parts[3];
  return bits_of(reinterpret_cast<Register>(all == 0)) != 15;
}

Numbers Simd128::look_up(const std::uint32_t* table, const Numbers& indices) {
  const Numbers first_bytes =
      (indices << 2).shuffled(Numbers::repeating(0, 0x04040404, 0x08080808, 0x0c0c0c0c));
  const Numbers bytes = (first_bytes & Numbers::all(0x0c0c0c0c)) | Numbers::all(0x03020100);
  const Numbers in_first_half = (indices & Numbers::all(4)).where_zero();
  return (Numbers::repeating(table[0], table[1], table[2], table[3]).shuffled(bytes) &
          in_first_half) |
         Numbers::repeating(table[4], table[5], table[6], table[7])
             .shuffled(bytes)
             .without(in_first_half);
}

class Simd128::Filter {
public:
  explicit Filter(const Numbers& keep) {
    const Numbers drop = keep.where_zero();
    for (std::size_t i = 0; i < Numbers::registers; ++i) {
      const Choice& choice = choices[bits_of(drop.parts[i])];
      order_.parts[i] = load(choice.order.data());
      starts_[i + 1] = starts_[i] + choice.count;
    }
  }

  std::size_t count() const { return starts_.back(); }

  void store(std::uint32_t* to, const Numbers& values) const {
    const Numbers kept = values.shuffled(order_);
    for (std::size_t i = 0; i < Numbers::registers; ++i)
      std::memcpy(to + starts_[i], &kept.parts[i], sizeof(Register));
  }

private:
  struct alignas(32) Choice {
    std::array<std::uint32_t, 4> order;
    std::size_t count;
  };

  /// For each mask of four lanes to drop, the bytes of the others.
  static constexpr auto choices = [] {
    std::array<Choice, 16> table{};
    for (std::size_t dropped = 0; dropped < table.size(); ++dropped)
      for (std::uint32_t lane = 0; lane < 4; ++lane)
        if ((dropped >> lane & 1) == 0)
          table[dropped].order[table[dropped].count++] = 0x03020100 + lane * 0x04040404;
    return table;
  }();

  Numbers order_;
  std::array<std::size_t, Numbers::registers + 1> starts_{};
};

/// As with AVX2, byte shuffles look up each nibble of a letter set, and there is a table for each
/// nibble and each byte of the cell set. The sets are transposed first, so that a register holds
/// the same byte of all sixteen, and the cells are transposed back.
template <std::size_t Groups>
class Simd128::Tables {
public:
  using Cells = CellSetsFor<Simd128, Groups>;

  void fill(const SmallBoard& board) {
    for (std::size_t group = 0; group < Groups; ++group) {
      letters_[group] = load(&board.letters[16 * group]);
      std::array<std::uint32_t, Node::narrow_codes + 1> cells_of{};
      for (unsigned cell = 0; cell < 16; ++cell)
        cells_of[board.letters[16 * group + cell]] |= 1U << cell;
      for (std::size_t nibble = 0; nibble < 8; ++nibble)
        for (std::size_t byte = 0; byte < 2; ++byte)
          unions_[2 * group + byte][nibble] = unions_of(load(&cells_of[4 * nibble]), byte);
    }
  }

  Numbers letter_at(const Numbers& cells) const {
    Numbers result;
    for (std::size_t i = 0; i < Numbers::registers; ++i) {
      const Register cell = cells.parts[i];
      const Register in_group = (cell & 15) | 0x80808000;
      Register letter = shuffle(letters_[0], in_group);
      for (std::size_t group = 1; group < Groups; ++group)
        letter = reinterpret_cast<Signed>(cell) >= static_cast<std::int32_t>(16 * group)
                     ? shuffle(letters_[group], in_group)
                     : letter;
      result.parts[i] = letter;
    }
    return result;
  }

  Cells cells_showing(const Numbers& sets) const {
    const Nibbles nibbles = nibbles_of(sets);
    Cells result;
    for (std::size_t group = 0; group < Groups; group += 2) {
      const std::array<Shorts, 2> first = look_up_group(group, nibbles);
      const auto second =
          group + 1 < Groups ? look_up_group(group + 1, nibbles) : std::array<Shorts, 2>{};
      for (std::size_t half = 0; half < 2; ++half) {
        result.planes[group / 2].parts[2 * half] = reinterpret_cast<Register>(
            __builtin_shufflevector(first[half], second[half], 0, 8, 1, 9, 2, 10, 3, 11));
        result.planes[group / 2].parts[2 * half + 1] = reinterpret_cast<Register>(
            __builtin_shufflevector(first[half], second[half], 4, 12, 5, 13, 6, 14, 7, 15));
      }
    }
    return result;
  }

private:
  using Nibbles = std::array<Register, 8>;

  /// The sixteen unions of one byte of four cell sets.
  static Register unions_of(Register four_sets, std::size_t byte) {
    constexpr Bytes nibbles{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    Register unions{};
    for (unsigned set = 0; set < 4; ++set) {
      const auto absent = reinterpret_cast<Bytes>((nibbles >> set & 1) == 0);
      const Bytes source = absent | static_cast<std::uint8_t>(std::size_t{4} * set + byte);
      unions |= shuffle(four_sets, reinterpret_cast<Register>(source));
    }
    return unions;
  }

  static Nibbles nibbles_of(const Numbers& sets) {
    const auto [a, b, c, d] =
        sets.shuffled(Numbers::repeating(0x0c080400, 0x0d090501, 0x0e0a0602, 0x0f0b0703)).parts;
    const Register low_ab = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    const Register low_cd = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    const Register high_ab = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    const Register high_cd = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    const std::array bytes{__builtin_shufflevector(low_ab, low_cd, 0, 1, 4, 5),
                           __builtin_shufflevector(low_ab, low_cd, 2, 3, 6, 7),
                           __builtin_shufflevector(high_ab, high_cd, 0, 1, 4, 5),
                           __builtin_shufflevector(high_ab, high_cd, 2, 3, 6, 7)};
    Nibbles nibbles;
    for (std::size_t i = 0; i < nibbles.size(); ++i)
      nibbles[i] = bytes[i / 2] >> (i % 2 * 4) & 0x0f0f0f0f;
    return nibbles;
  }

  Bytes look_up_byte(std::size_t byte, const Nibbles& nibbles) const {
    Register cells{};
    for (std::size_t i = 0; i < nibbles.size(); ++i) cells |= shuffle(unions_[byte][i], nibbles[i]);
    return reinterpret_cast<Bytes>(cells);
  }

  /// Sixteen cells for each of the first eight sets, and for each of the last eight.
  std::array<Shorts, 2> look_up_group(std::size_t group, const Nibbles& nibbles) const {
    const Bytes even = look_up_byte(2 * group, nibbles);
    const Bytes odd = look_up_byte(2 * group + 1, nibbles);
    return {reinterpret_cast<Shorts>(__builtin_shufflevector(even, odd, 0, 16, 1, 17, 2, 18, 3, 19,
                                                             4, 20, 5, 21, 6, 22, 7, 23)),
            reinterpret_cast<Shorts>(__builtin_shufflevector(even, odd, 8, 24, 9, 25, 10, 26, 11,
                                                             27, 12, 28, 13, 29, 14, 30, 15, 31))};
  }

  std::array<Nibbles, 2 * Groups> unions_;
  std::array<Register, Groups> letters_;
};

}  // namespace
}  // namespace boggle::kernels

#ifdef __x86_64__
BOGGLE_END_TARGET
#endif

void boggle::kernels::search_simd128(const Job& job) { search_with<Simd128>(job); }
bool boggle::kernels::walk_simd128(const WalkJob& job) { return walk_with<Simd128>(job); }
std::size_t boggle::kernels::spread_simd128(const Spread& job) { return spread_with<Simd128>(job); }
