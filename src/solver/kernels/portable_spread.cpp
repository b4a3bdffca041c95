// spread.hpp for any CPU, with no intrinsics. The compiler gives the arithmetic to whatever 128-bit
// vectors the CPU has, and the look-ups are scalar code with no branches.

#include "solver/kernels/kept_lanes.hpp"
#include "solver/kernels/spread.hpp"

namespace boggle::kernels {
namespace {

struct Portable {
  using Register = std::uint32_t __attribute__((vector_size(16)));
  using Signed = std::int32_t __attribute__((vector_size(16)));
  using Floats = float __attribute__((vector_size(16)));
  using Bytes = std::uint8_t __attribute__((vector_size(16)));

  static PairLanes<Portable> gather(const void* pairs, const void* indices);
  static Lanes<Portable> look_up(const std::uint32_t* table, const Lanes<Portable>& indices);
  class Filter;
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

PairLanes<Portable> Portable::gather(const void* pairs, const void* indices) {
  using Pairs = std::uint64_t __attribute__((vector_size(16)));
  const auto two_pairs = [&](std::size_t lane) {
    std::array<std::uint64_t, 2> two{};
    for (std::uint64_t& pair : two)
      std::memcpy(&pair, pair_at<Portable>(pairs, indices, lane++), sizeof pair);
    return reinterpret_cast<Register>(Pairs{two[0], two[1]});
  };
  PairLanes<Portable> result;
  for (std::size_t i = 0; i < Numbers::registers; ++i) {
    const Register a = two_pairs(4 * i);
    const Register b = two_pairs(4 * i + 2);
    result.first.parts[i] = __builtin_shufflevector(a, b, 0, 2, 4, 6);
    result.second.parts[i] = __builtin_shufflevector(a, b, 1, 3, 5, 7);
  }
  return result;
}

Numbers Portable::look_up(const std::uint32_t* table, const Numbers& indices) {
  return generate([&](std::size_t lane) { return table[indices[lane]]; });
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

}  // namespace

std::size_t spread_portable(const Spread& job) { return spread_with<Portable>(job); }

}  // namespace boggle::kernels
