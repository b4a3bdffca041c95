#pragma once

#include "solver/kernels/lanes.hpp"

namespace boggle::kernels {

/// What a `Simd` of 128-bit registers can have with no intrinsics.
template <class Simd>
struct Vectors128 {
  using Register = std::uint32_t __attribute__((vector_size(16)));
  using Signed = std::int32_t __attribute__((vector_size(16)));
  using Floats = float __attribute__((vector_size(16)));
  using Bytes = std::uint8_t __attribute__((vector_size(16)));

  static PairLanes<Simd> gather(const void* pairs, const void* indices) {
    using Pairs = std::uint64_t __attribute__((vector_size(16)));
    const auto two_pairs = [&](std::size_t lane) {
      std::array<std::uint64_t, 2> two{};
      for (std::uint64_t& pair : two)
        std::memcpy(&pair, pair_at<Simd>(pairs, indices, lane++), sizeof pair);
      return reinterpret_cast<Register>(Pairs{two[0], two[1]});
    };
    PairLanes<Simd> result;
    for (std::size_t i = 0; i < Lanes<Simd>::registers; ++i) {
      const Register a = two_pairs(4 * i);
      const Register b = two_pairs(4 * i + 2);
      result.first.parts[i] = __builtin_shufflevector(a, b, 0, 2, 4, 6);
      result.second.parts[i] = __builtin_shufflevector(a, b, 1, 3, 5, 7);
    }
    return result;
  }

private:
  friend Simd;
  Vectors128() = default;
};

}  // namespace boggle::kernels
