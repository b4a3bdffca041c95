// Sixteen lanes with no intrinsics. The compiler gives the arithmetic to whatever 128-bit vectors
// the CPU has, and the look-ups are scalar code with no branches.

#include "solver/kernels/kept_lanes.hpp"
#include "solver/kernels/wave.hpp"

#include <type_traits>

namespace boggle::kernels {
namespace {

struct Portable {
  using Register = std::uint32_t __attribute__((vector_size(16)));
  using Signed = std::int32_t __attribute__((vector_size(16)));
  using Floats = float __attribute__((vector_size(16)));

  static bool any(const Lanes<Portable>& lanes);
  static NodeLanes<Portable> gather(const Node* nodes, const Lanes<Portable>& ids);
  class Filter;
  template <std::size_t Groups>
  class Tables;
};

using Numbers = Lanes<Portable>;
using Register = Portable::Register;

std::uint32_t union_of_lanes(const Numbers& lanes) {
  Register all = lanes.parts[0] | lanes.parts[1] | lanes.parts[2] | lanes.parts[3];
  all |= __builtin_shufflevector(all, all, 2, 3, 0, 1);
  all |= __builtin_shufflevector(all, all, 1, 0, 3, 2);
  return all[0];
}

/// The lanes `f(0)` to `f(15)`.
template <class Function>
Numbers generate(Function f) {
  Numbers result;
  for (std::size_t i = 0; i < Numbers::registers; ++i)
    result.parts[i] = Register{f(4 * i), f(4 * i + 1), f(4 * i + 2), f(4 * i + 3)};
  return result;
}

bool Portable::any(const Numbers& lanes) { return union_of_lanes(lanes) != 0; }

NodeLanes<Portable> Portable::gather(const Node* nodes, const Numbers& ids) {
  using Pair = std::uint64_t __attribute__((vector_size(16)));
  const auto two_nodes = [&](std::size_t lane) {
    return reinterpret_cast<Register>(Pair{std::bit_cast<std::uint64_t>(nodes[ids[lane]]),
                                           std::bit_cast<std::uint64_t>(nodes[ids[lane + 1]])});
  };
  NodeLanes<Portable> result;
  for (std::size_t i = 0; i < Numbers::registers; ++i) {
    const Register a = two_nodes(4 * i);
    const Register b = two_nodes(4 * i + 2);
    result.letters.parts[i] = __builtin_shufflevector(a, b, 0, 2, 4, 6);
    result.links.parts[i] = __builtin_shufflevector(a, b, 1, 3, 5, 7);
  }
  return result;
}

class Portable::Filter {
public:
  explicit Filter(const Numbers& keep) {
    const Numbers bits = generate([](std::size_t lane) { return 1U << lane; });
    const std::uint32_t dropped = union_of_lanes(keep.where_zero() & bits);
    dropped_ = {dropped & 0xff, dropped >> 8};
  }

  std::size_t count() const { return kept_count[dropped_[0]] + kept_count[dropped_[1]]; }

  void store(std::uint32_t* to, const Numbers& values) const {
    for (std::size_t half = 0; half < 2; ++half) {
      const auto& order = kept_lanes<std::uint8_t>[dropped_[half]];
      for (std::size_t i = 0; i < order.size(); ++i) to[i] = values[8 * half + order[i]];
      to += kept_count[dropped_[half]];
    }
  }

private:
  /// A table, since the first x86-64 CPUs have no instruction to count bits.
  static constexpr auto kept_count = [] {
    std::array<std::uint8_t, 256> table{};
    for (unsigned dropped = 0; dropped < table.size(); ++dropped)
      table[dropped] = static_cast<std::uint8_t>(8 - std::popcount(dropped));
    return table;
  }();

  std::array<std::size_t, 2> dropped_;
};

/// Each byte of a letter set looks up its cells.
template <std::size_t Groups>
class Portable::Tables {
public:
  using Cells = CellSetsFor<Portable, Groups>;

  void fill(const SmallBoard& board) {
    letters_ = board.letters.data();
    std::array<Set, Node::narrow_codes + 1> cells_of{};
    for (std::size_t cell = 0; cell < 16 * Groups; ++cell)
      cells_of[letters_[cell]] |= static_cast<Set>(Set{1} << cell);

    for (std::size_t byte = 0; byte < unions_.size(); ++byte) {
      Set* const unions = unions_[byte].data();
      unions[0] = 0;
#pragma GCC unroll 8
      for (std::size_t bit = 0; bit < 8; ++bit) {
        const Set cells = cells_of[8 * byte + bit];
        const std::size_t half = std::size_t{1} << bit;
        for (std::size_t i = 0; i < half; ++i) unions[half + i] = unions[i] | cells;
      }
    }
  }

  Numbers letter_at(const Numbers& cells) const {
    return generate([&](std::size_t lane) -> std::uint32_t { return letters_[cells[lane]]; });
  }

  Cells cells_showing(const Numbers& sets) const {
    Cells result;
    for (std::size_t plane = 0; plane < result.planes.size(); ++plane)
      result.planes[plane] = generate([&](std::size_t lane) {
        const std::uint32_t set = sets[lane];
        const Set cells = unions_[0][set & 0xff] | unions_[1][set >> 8 & 0xff] |
                          unions_[2][set >> 16 & 0xff] | unions_[3][set >> 24];
        return static_cast<std::uint32_t>(std::uint64_t{cells} >> (32 * plane));
      });
    return result;
  }

private:
  using Set = std::conditional_t<Groups == 1, std::uint16_t,
                                 std::conditional_t<Groups == 2, std::uint32_t, std::uint64_t>>;

  std::array<std::array<Set, 256>, 4> unions_;
  const Code* letters_;
};

}  // namespace

void search_portable(const Job& job) { search_with<Portable>(job); }

}  // namespace boggle::kernels
