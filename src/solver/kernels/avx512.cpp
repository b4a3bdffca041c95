// Sixteen lanes in one 512-bit register. It needs only the sets F and BW: GFNI would gain 3%,
// and shut out Skylake and Cascade Lake.

#include "solver/kernels/target.hpp"

// GCC 12 warns about the deliberately undefined values in its own header.
#pragma GCC diagnostic ignored "-Wuninitialized"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <immintrin.h>

BOGGLE_BEGIN_TARGET("avx512f,avx512bw,popcnt")

#include "solver/kernels/spread.hpp"
#include "solver/kernels/walk.hpp"
#include "solver/kernels/wave.hpp"

namespace boggle::kernels {
namespace {

struct Avx512 {
  using Register = std::uint32_t __attribute__((vector_size(64)));
  using Signed = std::int32_t __attribute__((vector_size(64)));
  using Floats = float __attribute__((vector_size(64)));
  using Bytes = std::uint8_t __attribute__((vector_size(64)));

  static Register shuffle(Register table, Register indices);
  static bool any(const Lanes<Avx512>& lanes);
  static PairLanes<Avx512> gather(const void* pairs, const void* indices);
  static Lanes<Avx512> look_up(const std::uint32_t* table, const Lanes<Avx512>& indices);
  class Filter;
  template <std::size_t Groups>
  class Tables;
};

using Numbers = Lanes<Avx512>;

__m512i raw(const Numbers& lanes) { return reinterpret_cast<__m512i>(lanes.parts[0]); }
Numbers cooked(__m512i value) { return {reinterpret_cast<Avx512::Register>(value)}; }
__mmask16 nonzero(const Numbers& lanes) { return _mm512_test_epi32_mask(raw(lanes), raw(lanes)); }

Avx512::Register Avx512::shuffle(Register table, Register indices) {
  return reinterpret_cast<Register>(
      _mm512_shuffle_epi8(reinterpret_cast<__m512i>(table), reinterpret_cast<__m512i>(indices)));
}

bool Avx512::any(const Numbers& lanes) { return nonzero(lanes) != 0; }

/// Masked broadcast loads are quick on every CPU, which the gather instruction is not: on AMD's,
/// and on Intel's since Downfall, it is microcode.
__m512i gather_eight(const void* pairs, const void* indices, std::size_t first) {
  __m512i result = _mm512_broadcastq_epi64(_mm_loadu_si64(pair_at<Avx512>(pairs, indices, first)));
  for (unsigned i = 1; i < 8; ++i)
    result =
        _mm512_mask_broadcastq_epi64(result, static_cast<__mmask8>(1U << i),
                                     _mm_loadu_si64(pair_at<Avx512>(pairs, indices, first + i)));
  return result;
}

PairLanes<Avx512> Avx512::gather(const void* pairs, const void* indices) {
  const __m512i a = gather_eight(pairs, indices, 0);
  const __m512i b = gather_eight(pairs, indices, 8);
  const Numbers even{Register{0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30}};
  return {cooked(_mm512_permutex2var_epi32(a, raw(even), b)),
          cooked(_mm512_permutex2var_epi32(a, raw(even + Numbers::all(1)), b))};
}

Numbers Avx512::look_up(const std::uint32_t* table, const Numbers& indices) {
  const __m256i eight = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(table));
  return cooked(_mm512_permutexvar_epi32(raw(indices), _mm512_castsi256_si512(eight)));
}

class Avx512::Filter {
public:
  explicit Filter(const Numbers& keep) : mask_(nonzero(keep)) {}

  std::size_t count() const { return static_cast<std::size_t>(__builtin_popcount(mask_)); }

  /// Through a register, since compressing straight to memory is microcode on Zen 4.
  void store(std::uint32_t* to, const Numbers& values) const {
    cooked(_mm512_mask_compress_epi32(raw(values), mask_, raw(values))).store(to);
  }

private:
  __mmask16 mask_;
};

/// A register is a table of sixteen entries, so each nibble of a letter set looks up its cells.
template <std::size_t Groups>
class Avx512::Tables {
public:
  using Cells = CellSetsFor<Avx512, Groups>;

  void fill(const SmallBoard& board) {
    for (std::size_t group = 0; group < 2 * planes; ++group)
      letters_[group] = cooked(_mm512_cvtepu8_epi32(
          _mm_loadu_si128(reinterpret_cast<const __m128i*>(&board.letters[16 * group]))));

    // The nibbles in which each of the four bits is set.
    constexpr std::array<__mmask16, 4> with_bit{0xaaaa, 0xcccc, 0xf0f0, 0xff00};
    for (std::size_t plane = 0; plane < planes; ++plane) {
      const __m256i letters =
          _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&board.letters[32 * plane]));
#pragma GCC unroll 8
      for (std::size_t nibble = 0; nibble < unions_.size(); ++nibble) {
        __m512i unions = _mm512_setzero_si512();
        for (std::size_t bit = 0; bit < with_bit.size(); ++bit) {
          const int cells = _mm256_movemask_epi8(
              _mm256_cmpeq_epi8(letters, _mm256_set1_epi8(static_cast<char>(4 * nibble + bit))));
          unions = _mm512_mask_or_epi32(unions, with_bit[bit], unions, _mm512_set1_epi32(cells));
        }
        unions_[nibble].planes[plane] = cooked(unions);
      }
    }
  }

  Numbers letter_at(const Numbers& cells) const {
    const __m512i low = _mm512_permutex2var_epi32(raw(letters_[0]), raw(cells), raw(letters_[1]));
    if constexpr (planes == 1) {
      return cooked(low);
    } else {
      return cooked(_mm512_mask_blend_epi32(
          nonzero(cells & Numbers::all(32)), low,
          _mm512_permutex2var_epi32(raw(letters_[2]), raw(cells), raw(letters_[3]))));
    }
  }

  Cells cells_showing(const Numbers& sets) const {
    Cells result = Cells::all(0);
#pragma GCC unroll 8
    for (unsigned nibble = 0; nibble < unions_.size(); ++nibble) {
      for (std::size_t plane = 0; plane < planes; ++plane)
        result.planes[plane] = result.planes[plane] |
                               cooked(_mm512_permutexvar_epi32(raw(sets >> (4 * nibble)),
                                                               raw(unions_[nibble].planes[plane])));
    }
    return result;
  }

private:
  static constexpr std::size_t planes = (Groups + 1) / 2;

  std::array<Cells, Node::narrow_codes / 4> unions_;
  std::array<Numbers, 2 * planes> letters_;
};

}  // namespace
}  // namespace boggle::kernels

BOGGLE_END_TARGET

void boggle::kernels::search_avx512(const Job& job) { search_with<Avx512>(job); }
bool boggle::kernels::walk_avx512(const WalkJob& job) { return walk_with<Avx512>(job); }
std::size_t boggle::kernels::spread_avx512(const Spread& job) { return spread_with<Avx512>(job); }
