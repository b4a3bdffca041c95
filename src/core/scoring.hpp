#pragma once

// What a word scores under rules with letter values.

#include <boggle/board.hpp>
#include <boggle/limits.hpp>
#include <boggle/rules.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace boggle {

/// The letters' share of a word's points, built up a tile at a time in any order.
class PathPoints {
public:
  /// `value` is that of all the tile's letters.
  PathPoints with_tile(int value, Bonus bonus) const {
    static constexpr std::array<std::uint32_t, 5> for_letter{1, 2, 3, 1, 1};
    static constexpr std::array<std::uint32_t, 5> for_word{1, 1, 1, 2, 3};
    const auto kind = static_cast<std::size_t>(bonus);
    PathPoints longer;
    longer.letters_ = letters_ + static_cast<std::uint32_t>(value) * for_letter[kind];
    longer.factor_ = static_cast<std::uint32_t>(
        std::min(std::uint64_t{factor_} * for_word[kind], past_any_limit));
    return longer;
  }

  std::int64_t total() const { return std::int64_t{letters_} * factor_; }

private:
  static constexpr std::uint64_t past_any_limit = std::uint64_t{1} << 31;
  static_assert(std::uint64_t{3} * limits::word_letters * limits::points_figure < past_any_limit);

  std::uint32_t letters_ = 0;
  std::uint32_t factor_ = 1;
};

/// The rules' letter values, quick to look up.
class LetterScale {
public:
  /// The rules must outlive it. Throws `Error` for a value past the limit.
  explicit LetterScale(const Rules& rules);

  int operator()(char32_t letter) const {
    return letter < ascii_.size() ? ascii_[letter] : look_up(letter);
  }
  int operator()(std::u32string_view letters) const {
    int sum = 0;
    for (const char32_t letter : letters) sum += (*this)(letter);
    return sum;
  }

  /// The letters' share of a word's points. A board with no bonuses needs no path.
  std::int64_t points(std::u32string_view word, std::span<const Cell> path,
                      const Board& board) const;

private:
  int look_up(char32_t letter) const;

  const LetterValues& values_;
  std::array<int, 128> ascii_{};
};

[[noreturn]] void refuse_points();
[[noreturn]] void refuse_bonuses();

/// A word's points, from those for its length and those for its letters. Throws `Error` past the
/// limit.
inline int word_points(int for_length, std::int64_t for_letters) {
  if (for_length + for_letters > INT32_MAX) refuse_points();
  return static_cast<int>(for_length + for_letters);
}

/// Under any rules, for a path that spells the word.
int path_points(std::u32string_view word, std::span<const Cell> path, const Board& board,
                const Rules& rules);

/// Throws `Error` if the board has bonuses that these rules cannot score.
inline void check_bonuses(const Board& board, const Rules& rules) {
  if (board.has_bonuses() && rules.letter_values.empty()) refuse_bonuses();
}

}  // namespace boggle
