#pragma once

#include "dictionary/offensive.hpp"

#include <boggle/random.hpp>
#include <boggle/solver.hpp>

#include <array>
#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

/// A computer player's skill.
struct Level {
  std::string_view name;
  int rarest;              ///< The most obscure words that it knows.
  int longest;             ///< In letters.
  int words_a_minute;      ///< On a board that has plenty; 0 for every word.
  int percent_for_letter;  ///< How much of a word's chance is left for each further letter.
};

inline constexpr std::array<Level, 5> levels{{{"child", 10, 5, 2, 30},
                                              {"casual", 20, 6, 4, 45},
                                              {"keen", 35, 8, 8, 60},
                                              {"expert", 70, 255, 15, 85},
                                              {"perfect", sensitive_rarity - 1, 255, 0, 100}}};

/// Throws `Error` for a name that is not one of `levels`.
const Level& level_named(std::string_view name);

struct TimedWord {
  std::string word;
  std::chrono::milliseconds time;  ///< Into the round.
  std::vector<Cell> path =
      {};  ///< If it was dragged on a board with bonuses, and so scores by this.
};

/// What a computer will find on a board and when, earliest first.
std::vector<TimedWord> plan_round(const Level& level, const Solution& solution,
                                  std::chrono::milliseconds round_time, Random& random);

}  // namespace boggle
