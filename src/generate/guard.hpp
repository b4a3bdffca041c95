#pragma once

#include <boggle/solver.hpp>

#include <optional>
#include <span>

namespace boggle {

/// Finds words that a board must not have, at any length and whether or not a list has them.
class Guard {
public:
  Guard(const std::optional<Dictionary>& unwanted, bool diagonals, const SolverOptions& options);

  /// Those on the board that are not `excused`.
  std::vector<std::string> found_on(const Board& board, std::span<const std::string> excused = {},
                                    const Deadline& deadline = {});
  /// Those that every board with this word has, forwards or backwards.
  std::vector<std::string> inside(std::u32string_view word);

private:
  std::optional<Solver> solver_;
  Solution solution_;
};

}  // namespace boggle
