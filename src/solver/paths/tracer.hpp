#pragma once

#include "solver/large/walk_map.hpp"

#include <boggle/board.hpp>
#include <boggle/deadline.hpp>
#include <boggle/limits.hpp>
#include <boggle/random.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace boggle {

inline Cell operator+(Cell cell, Cell step) { return {cell.row + step.row, cell.col + step.col}; }

/// The steps to a cell's neighbours, in reading order.
inline std::span<const Cell> steps_for(bool diagonals) {
  static constexpr std::array<Cell, 4> sides{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
  static constexpr std::array<Cell, 8> all{
      {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
  return diagonals ? std::span<const Cell>(all) : sides;
}

/// Of a word's best paths, every search gives the same one on a small board: that whose last cell
/// comes first in reading order, and so on backwards.
inline bool is_better_path(std::int64_t points, std::span<const Cell> path,
                           std::int64_t other_points, std::span<const Cell> other) {
  if (points != other_points) return points > other_points;
  return std::lexicographical_compare_three_way(path.rbegin(), path.rend(), other.rbegin(),
                                                other.rend()) < 0;
}

/// Finds a path for one word, which must be all letters, from its last letter back. It needs no
/// dictionary.
///
/// A plain backtracking search settles nearly every word in a few steps. The problem is NP-hard all
/// the same, so that search has a budget, and past it `thoroughly` takes over.
class Tracer {
public:
  enum class Outcome : std::uint8_t { found, absent, unsure };

  /// The board and the deadline must outlive the tracing.
  void use(const Board& board, bool diagonals, const Deadline& deadline);

  /// Tries only the paths that end at `end`, and not for long.
  Outcome quickly(std::u32string_view word, Cell end);

  /// Settles the word for the whole board; unsure only if the deadline passes.
  Outcome thoroughly(std::u32string_view word);

  /// The same, trying `quickly` first: at `end` if that is known, and otherwise everywhere.
  Outcome trace(std::u32string_view word, std::optional<Cell> end = {});

  /// How many of the word's letters could be traced if dice could be used twice, even twice
  /// running.
  std::size_t letters_traced_with_reuse(std::u32string_view word);

  /// The path that was last found.
  std::span<const Cell> path() const { return std::span(path_).subspan(first_); }

private:
  using Step = Cell;

  std::span<const Step> steps() const { return std::span(steps_).first(diagonals_ ? 8 : 4); }
  std::u32string_view spelling(Cell cell) const { return spellings_[board_->tile(cell)]; }

  Outcome search_from(Cell end, std::size_t budget);
  bool extend(Cell cell, std::size_t end);
  bool has_enough_letters();
  bool map_walks();

  const Board* board_ = nullptr;
  const Deadline* deadline_ = nullptr;
  bool diagonals_ = true;
  std::array<std::u32string_view, 256> spellings_;
  std::array<char32_t, 256> last_letters_{};
  std::array<Step, 8> steps_{};

  std::u32string_view word_;
  std::array<Cell, limits::word_letters> path_;  ///< Filled from the back.
  std::size_t first_ = limits::word_letters;
  std::size_t budget_ = 0;

  WalkMap walks_;
  bool follow_walks_ = false;
  std::optional<std::array<std::size_t, 256>> tile_counts_;
};

}  // namespace boggle
