// walk.hpp and spread.hpp for any CPU, with no intrinsics. The compiler gives the arithmetic to
// whatever 128-bit vectors the CPU has, and the look-ups are scalar code with no branches.

#include "solver/kernels/kept_lanes.hpp"
#include "solver/kernels/spread.hpp"
#include "solver/kernels/vectors128.hpp"
#include "solver/kernels/walk.hpp"

namespace boggle::kernels {
namespace {

struct Portable : Vectors128<Portable> {
  static Register shuffle(Register table, Register indices);
  static bool any(const Lanes<Portable>& lanes);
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

Register Portable::shuffle(Register table, Register indices) {
  const auto bytes = std::bit_cast<std::array<std::uint8_t, 16>>(table);
  const auto picks = reinterpret_cast<Bytes>(indices);
  Bytes picked{};
#pragma GCC unroll 16
  for (std::size_t i = 0; i < bytes.size(); ++i) picked[i] = bytes[picks[i] & 15];
  return reinterpret_cast<Register>(picked & (picks < 16));
}

bool Portable::any(const Numbers& lanes) { return union_of_lanes(lanes) != 0; }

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

bool walk_portable(const WalkJob& job) { return walk_with<Portable>(job); }
std::size_t spread_portable(const Spread& job) { return spread_with<Portable>(job); }

}  // namespace boggle::kernels
