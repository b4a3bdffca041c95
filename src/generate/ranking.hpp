#pragma once

#include <boggle/hunter.hpp>

#include <utility>

namespace boggle {

inline std::string_view name_of(Goal goal) { return goal == Goal::points ? "points" : "words"; }

inline std::int64_t figure_of(Totals totals, Goal goal) {
  return goal == Goal::points ? totals.points : totals.words;
}

/// Better boards sort first, and the other total breaks a tie.
inline std::pair<std::int64_t, std::int64_t> rank_of(Totals totals, Goal goal) {
  return {-figure_of(totals, goal), goal == Goal::points ? -totals.words : -totals.points};
}

}  // namespace boggle
