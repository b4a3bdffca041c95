// Sixteen lanes in two 256-bit registers.

#include "solver/kernels/kept_lanes.hpp"
#include "solver/kernels/target.hpp"

#include <immintrin.h>

BOGGLE_BEGIN_TARGET("avx2,popcnt")

#include "solver/kernels/spread.hpp"
#include "solver/kernels/walk.hpp"
#include "solver/kernels/wave.hpp"

namespace boggle::kernels {
namespace {

struct Avx2 {
  using Register = std::uint32_t __attribute__((vector_size(32)));
  using Signed = std::int32_t __attribute__((vector_size(32)));
  using Floats = float __attribute__((vector_size(32)));
  using Bytes = std::uint8_t __attribute__((vector_size(32)));

  static Register shuffle(Register table, Register indices);
  static bool any(const Lanes<Avx2>& lanes);
  static PairLanes<Avx2> gather(const void* pairs, const void* indices);
  static Lanes<Avx2> look_up(const std::uint32_t* table, const Lanes<Avx2>& indices);
  class Filter;
  template <std::size_t Groups>
  class Tables;
};

using Numbers = Lanes<Avx2>;

__m256i raw(Avx2::Register value) { return reinterpret_cast<__m256i>(value); }
Avx2::Register cooked(__m256i value) { return reinterpret_cast<Avx2::Register>(value); }
__m128i load_half(const void* from) { return _mm_loadu_si128(static_cast<const __m128i*>(from)); }
__m256i load(const void* from) { return _mm256_loadu_si256(static_cast<const __m256i*>(from)); }

Avx2::Register Avx2::shuffle(Register table, Register indices) {
  return cooked(_mm256_shuffle_epi8(raw(table), raw(indices)));
}

bool Avx2::any(const Numbers& lanes) {
  const __m256i both = raw(lanes.parts[0] | lanes.parts[1]);
  return _mm256_testz_si256(both, both) == 0;
}

/// Pairs 0, 1, 4 and 5 from `first` on. Broadcast loads and blends are quick on every CPU, which
/// the gather instruction is not: on AMD's, and on Intel's since Downfall, it is microcode.
__m256 gather_four(const void* pairs, const void* indices, std::size_t first) {
  const __m256i a = _mm256_broadcastq_epi64(_mm_loadu_si64(pair_at<Avx2>(pairs, indices, first)));
  const __m256i b =
      _mm256_broadcastq_epi64(_mm_loadu_si64(pair_at<Avx2>(pairs, indices, first + 1)));
  const __m256i c =
      _mm256_broadcastq_epi64(_mm_loadu_si64(pair_at<Avx2>(pairs, indices, first + 4)));
  const __m256i d =
      _mm256_broadcastq_epi64(_mm_loadu_si64(pair_at<Avx2>(pairs, indices, first + 5)));
  return _mm256_castsi256_ps(
      _mm256_blend_epi32(_mm256_blend_epi32(a, b, 0x0c), _mm256_blend_epi32(c, d, 0xc0), 0xf0));
}

PairLanes<Avx2> Avx2::gather(const void* pairs, const void* indices) {
  PairLanes<Avx2> result;
  for (std::size_t i = 0; i < 2; ++i) {
    const __m256 a = gather_four(pairs, indices, 8 * i);
    const __m256 b = gather_four(pairs, indices, 8 * i + 2);
    result.first.parts[i] = cooked(_mm256_castps_si256(_mm256_shuffle_ps(a, b, 0x88)));
    result.second.parts[i] = cooked(_mm256_castps_si256(_mm256_shuffle_ps(a, b, 0xdd)));
  }
  return result;
}

Numbers Avx2::look_up(const std::uint32_t* table, const Numbers& indices) {
  return {cooked(_mm256_permutevar8x32_epi32(load(table), raw(indices.parts[0]))),
          cooked(_mm256_permutevar8x32_epi32(load(table), raw(indices.parts[1])))};
}

class Avx2::Filter {
public:
  explicit Filter(const Numbers& keep) {
    const Numbers drop = keep.where_zero();
    for (std::size_t i = 0; i < 2; ++i) {
      const auto dropped =
          static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(raw(drop.parts[i]))));
      order_.parts[i] = cooked(load(&kept_lanes<std::uint32_t>[dropped]));
      counts_[i] = 8 - static_cast<std::size_t>(_mm_popcnt_u64(dropped));
    }
  }

  std::size_t count() const { return counts_[0] + counts_[1]; }

  void store(std::uint32_t* to, const Numbers& values) const {
    for (std::size_t i = 0; i < 2; ++i) {
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(to),
                          _mm256_permutevar8x32_epi32(raw(values.parts[i]), raw(order_.parts[i])));
      to += counts_[i];
    }
  }

private:
  Numbers order_;
  std::array<std::size_t, 2> counts_;
};

/// Letter sets become cell sets through byte shuffles, which look up 32 nibbles at once. A shuffle
/// has one table for each half of the register, so the sets are first transposed until a half holds
/// the same byte of all sixteen:
///
///   low    [ letters 0-7 of each set   | letters 8-15  ]
///   high   [ letters 16-23 of each set | letters 24-31 ]
///
/// Each nibble of those has a table for each byte of the cell set.
template <std::size_t Groups>
class Avx2::Tables {
public:
  using Cells = CellSetsFor<Avx2, Groups>;

  void fill(const SmallBoard& board) {
    for (std::size_t group = 0; group < Groups; ++group)
      letters_[group] = cooked(_mm256_broadcastsi128_si256(load_half(&board.letters[16 * group])));

    for (std::size_t first = 0; first < 2 * Groups; first += 4) {
      const __m256i letters = load(&board.letters[8 * first]);
      std::array<std::uint32_t, Node::narrow_codes> cells_of;
#pragma GCC unroll 32
      for (std::size_t code = 0; code < cells_of.size(); ++code)
        cells_of[code] = static_cast<std::uint32_t>(_mm256_movemask_epi8(
            _mm256_cmpeq_epi8(letters, _mm256_set1_epi8(static_cast<char>(code)))));

      for (std::size_t nibble = 0; nibble < 4; ++nibble) {
        const std::uint32_t* const four = &cells_of[nibble / 2 * 16 + nibble % 2 * 4];
        const __m256i cells = _mm256_set_m128i(load_half(four + 8), load_half(four));
        for (std::size_t byte = first; byte < std::min(first + 4, 2 * Groups); ++byte)
          unions_[byte][nibble] = cooked(unions_of(cells, byte - first));
      }
    }
  }

  Numbers letter_at(const Numbers& cells) const {
    Numbers result;
    for (std::size_t i = 0; i < 2; ++i) {
      const __m256i cell = raw(cells.parts[i]);
      __m256i letter = _mm256_shuffle_epi8(raw(letters_[0]), cell);
      for (std::size_t group = 1; group < Groups; ++group)
        letter = _mm256_blendv_epi8(
            letter, _mm256_shuffle_epi8(raw(letters_[group]), cell),
            _mm256_cmpgt_epi8(cell, _mm256_set1_epi8(static_cast<char>(16 * group - 1))));
      result.parts[i] = cooked(letter) & 0xff;
    }
    return result;
  }

  Cells cells_showing(const Numbers& sets) const {
    const __m256i by_byte = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
    const __m256i a = _mm256_shuffle_epi8(raw(sets.parts[0]), by_byte);
    const __m256i b = _mm256_shuffle_epi8(raw(sets.parts[1]), by_byte);
    const Register low = cooked(_mm256_permute4x64_epi64(_mm256_unpacklo_epi32(a, b), 0xd8));
    const Register high = cooked(_mm256_permute4x64_epi64(_mm256_unpackhi_epi32(a, b), 0xd8));
    constexpr std::uint32_t mask = 0x0f0f0f0f;
    const Nibbles nibbles{low & mask, low >> 4 & mask, high & mask, high >> 4 & mask};

    Cells result;
    for (std::size_t group = 0; group < Groups; group += 2) {
      const __m256i first = look_up_group(group, nibbles);
      const __m256i second = group + 1 < Groups ? look_up_group(group + 1, nibbles) : __m256i{};
      result.planes[group / 2] = {cooked(_mm256_unpacklo_epi16(first, second)),
                                  cooked(_mm256_unpackhi_epi16(first, second))};
    }
    return result;
  }

private:
  using Nibbles = std::array<Register, 4>;

  /// In each half, the sixteen unions of one byte of four cell sets.
  static __m256i unions_of(__m256i four_sets, std::size_t byte) {
    constexpr Bytes nibbles{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
                            0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    __m256i unions{};
    for (unsigned set = 0; set < 4; ++set) {
      const auto absent = reinterpret_cast<Bytes>((nibbles >> set & 1) == 0);
      const Bytes source = absent | static_cast<std::uint8_t>(std::size_t{4} * set + byte);
      unions |= _mm256_shuffle_epi8(four_sets, reinterpret_cast<__m256i>(source));
    }
    return unions;
  }

  __m256i look_up_byte(std::size_t byte, const Nibbles& nibbles) const {
    __m256i cells{};
    for (std::size_t i = 0; i < nibbles.size(); ++i)
      cells |= _mm256_shuffle_epi8(raw(unions_[byte][i]), raw(nibbles[i]));
    return cells;
  }

  /// Sixteen cells for each set, with the halves merged.
  __m256i look_up_group(std::size_t group, const Nibbles& nibbles) const {
    const __m256i even = look_up_byte(2 * group, nibbles);
    const __m256i odd = look_up_byte(2 * group + 1, nibbles);
    const __m256i first = _mm256_unpacklo_epi8(even, odd);
    const __m256i last = _mm256_unpackhi_epi8(even, odd);
    return _mm256_permute2x128_si256(first, last, 0x21) | _mm256_blend_epi32(first, last, 0xf0);
  }

  std::array<Nibbles, 2 * Groups> unions_;
  std::array<Register, Groups> letters_;
};

}  // namespace
}  // namespace boggle::kernels

BOGGLE_END_TARGET

void boggle::kernels::search_avx2(const Job& job) { search_with<Avx2>(job); }
bool boggle::kernels::walk_avx2(const WalkJob& job) { return walk_with<Avx2>(job); }
std::size_t boggle::kernels::spread_avx2(const Spread& job) { return spread_with<Avx2>(job); }
