#pragma once

#include <array>
#include <cstddef>

namespace boggle::kernels {

/// For each mask of eight lanes to drop, the numbers of the others: a compress as a permutation.
template <class Index>
alignas(32) inline constexpr auto kept_lanes = [] {
  std::array<std::array<Index, 8>, 256> table{};
  for (std::size_t dropped = 0; dropped < table.size(); ++dropped) {
    std::size_t count = 0;
    for (Index lane = 0; lane < 8; ++lane)
      if ((dropped >> lane & 1) == 0) table[dropped][count++] = lane;
  }
  return table;
}();

}  // namespace boggle::kernels
