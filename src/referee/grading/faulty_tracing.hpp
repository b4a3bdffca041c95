#pragma once

#include <boggle/board.hpp>

#include <cstdint>
#include <functional>
#include <string_view>

namespace boggle::referee {

/// How a player's search may go wrong on the board. With the defaults, it is the right one.
struct FaultyTracing {
  enum class Qu : std::uint8_t { whole, q_alone, never };

  /// Whether it takes a step of so many rows and columns.
  std::function<bool(int rows, int cols)> steps = [](int, int) { return true; };
  std::function<bool(Cell, Size)> enters = [](Cell, Size) { return true; };
  std::function<bool(Cell, Size)> starts_at = [](Cell, Size) { return true; };
  Qu qu = Qu::whole;
  bool wraps = false;

  bool finds(std::string_view word, const Board& board, bool diagonals) const;
};

}  // namespace boggle::referee
