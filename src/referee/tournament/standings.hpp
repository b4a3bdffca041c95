#pragma once

#include "game/cancelling.hpp"
#include "referee/tournament/results.hpp"

#include <cstdint>
#include <vector>

namespace boggle::referee {

/// Rounds won, drawn and lost, if only two had played.
struct Duel {
  std::size_t wins = 0;
  std::size_t draws = 0;
  std::size_t losses = 0;
};

struct Standing {
  const Record* record;
  std::size_t rank = 0;           ///< Shared by bots that nothing separates.
  bool is_tied = false;           ///< With another of the same rank.
  bool lead_may_be_luck = false;  ///< Over the next, by a sign test on the rounds.
  std::int64_t points = 0;
  std::int64_t raw_points = 0;
  std::int64_t words = 0;
  std::int64_t illegal = 0;
  microseconds time{};  ///< Over all rounds.
  microseconds median_time{};
  std::vector<std::int64_t> round_points = {};
};

/// Best first: by points, then by raw points, then by time. All rounds must have been played.
std::vector<Standing> rank(const Results& results);

Cancelling cancelling_in(const Results& results, std::size_t round);

Duel duel(const Record& one, const Record& other);

}  // namespace boggle::referee
