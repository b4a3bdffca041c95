#include "referee/tournament/standings.hpp"

#include <algorithm>
#include <cmath>
#include <compare>
#include <numbers>
#include <tuple>

namespace boggle::referee {
namespace {

template <class Compare>
Duel count_rounds(std::size_t rounds, Compare compare) {
  Duel duel;
  for (std::size_t round = 0; round < rounds; ++round) {
    const std::strong_ordering order = compare(round);
    ++(std::is_gt(order) ? duel.wins : std::is_lt(order) ? duel.losses : duel.draws);
  }
  return duel;
}

/// The two-sided sign test: would a fair coin be this one-sided less than one time in twenty?
bool is_decisive(Duel duel) {
  const auto tosses = static_cast<double>(duel.wins + duel.losses);
  double chance = 0;
  for (std::size_t count = 0; count <= duel.losses; ++count) {
    const auto tails = static_cast<double>(count);
    chance += std::exp(std::lgamma(tosses + 1) - std::lgamma(tails + 1) -
                       std::lgamma(tosses - tails + 1) - tosses * std::numbers::ln2);
  }
  return 2 * chance < 0.05;
}

/// Two runs of one program differ by this much, so a smaller difference is none.
std::strong_ordering compare_speed(microseconds mine, microseconds theirs) {
  const microseconds noise = std::max(microseconds(50), std::max(mine, theirs) / 4);
  return std::chrono::abs(mine - theirs) <= noise ? std::strong_ordering::equal : theirs <=> mine;
}

bool has_equal_score(const Standing& a, const Standing& b) {
  return a.points == b.points && a.raw_points == b.raw_points;
}

/// Tests whichever measure put `ahead` first.
bool is_clearly_better(const Standing& ahead, const Standing& behind) {
  const std::size_t rounds = ahead.round_points.size();
  if (ahead.points != behind.points)
    return is_decisive(count_rounds(rounds, [&](std::size_t round) {
      return ahead.round_points[round] <=> behind.round_points[round];
    }));
  if (ahead.raw_points != behind.raw_points)
    return is_decisive(duel(*ahead.record, *behind.record));
  return std::is_gt(compare_speed(ahead.median_time, behind.median_time)) &&
         is_decisive(count_rounds(rounds, [&](std::size_t round) {
           return compare_speed(ahead.record->sheets[round].time,
                                behind.record->sheets[round].time);
         }));
}

Standing sum_up(const Record& record) {
  Standing standing{&record};
  std::vector<microseconds> times;
  for (const Sheet& sheet : record.sheets) {
    standing.raw_points += sheet.totals.points;
    standing.words += sheet.totals.words;
    standing.illegal += sheet.illegal;
    standing.time += sheet.time;
    times.push_back(sheet.time);
  }
  std::ranges::sort(times);
  standing.median_time = times[times.size() / 2];
  return standing;
}

void add_round_points(const Results& results, std::size_t round, std::vector<Standing>& standings) {
  const AnswerKey& key = results.boards[round].key;
  const Cancelling cancelling = cancelling_in(results, round);
  for (Standing& standing : standings) {
    std::int64_t points = 0;
    for (WordIndex word = 0; word < key.size(); ++word)
      if (!cancelling.is_struck(word) && standing.record->sheets[round].has_word[word])
        points += key.points(word);
    standing.round_points.push_back(points);
    standing.points += points;
  }
}

}  // namespace

Cancelling cancelling_in(const Results& results, std::size_t round) {
  Cancelling cancelling(results.cancels);
  for (const Record& record : results.records) {
    const std::vector<bool>& has_word = record.sheets[round].has_word;
    for (std::size_t word = 0; word < has_word.size(); ++word)
      if (has_word[word]) cancelling.claim(word);
  }
  return cancelling;
}

// What two players share cancels for both, so raw points decide between them.
Duel duel(const Record& one, const Record& other) {
  return count_rounds(one.sheets.size(), [&](std::size_t round) {
    return one.sheets[round].totals.points <=> other.sheets[round].totals.points;
  });
}

std::vector<Standing> rank(const Results& results) {
  std::vector<Standing> standings(results.records.size());
  std::ranges::transform(results.records, standings.begin(), sum_up);
  for (std::size_t round = 0; round < results.boards.size(); ++round)
    add_round_points(results, round, standings);
  std::ranges::stable_sort(standings, {}, [](const Standing& standing) {
    return std::tuple(-standing.points, -standing.raw_points, standing.median_time);
  });

  for (std::size_t place = 0; place < standings.size(); ++place) {
    Standing& standing = standings[place];
    standing.rank = place + 1;
    if (place == 0) continue;
    Standing& above = standings[place - 1];
    // Against the first of a tie, or a chain of small steps would join the fastest to the slowest.
    const Standing& leader = standings[above.rank - 1];
    if (has_equal_score(leader, standing) && !is_clearly_better(leader, standing)) {
      standing.rank = leader.rank;
      standing.is_tied = above.is_tied = true;
    } else {
      above.lead_may_be_luck = !is_clearly_better(above, standing);
    }
  }
  return standings;
}

}  // namespace boggle::referee
