#pragma once

// The inner loop of the general search: from a list of walks to all their steps onto one letter.
// It uses what `Simd` gives wave.hpp, and:
//
//   look_up(table, indices)     for a table of eight

#include "solver/kernels/lanes.hpp"
#include "solver/kernels/target.hpp"

namespace boggle::kernels {

template <class Simd>
class Spreader {
public:
  explicit Spreader(const Spread& job) : job_(job) {}

  std::size_t run() const {
    const std::size_t count = take_steps(find_ways());
    fetch_neighbours(count);
    return count;
  }

private:
  using Numbers = Lanes<Simd>;
  using Filter = typename Simd::Filter;

  // A set of ways has bit 0 of a byte for that byte of `ahead`, and bit 1 for that of `behind`.
  static constexpr std::uint32_t ahead_bits = 0x01010101;
  static constexpr std::uint32_t behind_bits = 0x02020202;

  static Numbers ways_to(Code letter, const Numbers& ahead, const Numbers& behind) {
    return (ahead.where_bytes_are(letter) & Numbers::all(ahead_bits)) |
           (behind.where_bytes_are(letter) & Numbers::all(behind_bits));
  }

  /// Lists the walks that have a way to the letter. Each holds its ways in `ahead` for now.
  std::size_t find_ways() const {
    const Spread job = job_;
    std::size_t count = 0;
    for (std::size_t first = 0; first < job.count; first += lane_count) {
      const Numbers ahead = Numbers::load(job.from.ahead + first);
      const Numbers behind = Numbers::load(job.from.behind + first);
      const Numbers places = Numbers::load(job.from.places + first);
      Numbers ways = ways_to(job.letter, ahead, behind);
      if (job.or_letter != job.letter) ways = ways | ways_to(job.or_letter, ahead, behind);
      ways = ways & Numbers::first(job.count - first);
      const Numbers sources = Numbers::counting() + Numbers::all(static_cast<std::uint32_t>(first));
      count += list(job.to, count, ways, places, sources);
    }
    return count;
  }

  /// Moves each listed walk its first way, and lists it again at the end if it has another.
  std::size_t take_steps(std::size_t count) const {
    const Spread job = job_;
    for (std::size_t first = 0; first < count;) {
      const std::size_t taken = std::min(count - first, lane_count);
      const Numbers ways = Numbers::load(job.to.ahead + first) & Numbers::first(taken);
      const Numbers from = Numbers::load(job.to.places + first);
      const Numbers sources = Numbers::load(job.to.sources + first);
      const Numbers rest = ways & (ways - Numbers::all(1));
      const Numbers way = ways ^ rest;

      const Numbers bit = way.bit_position();
      const Numbers offset = Simd::look_up(job.offsets, bit >> 2 | (bit & Numbers::all(1)));
      (from + offset).store(job.to.places + first);
      way.store(job.to.ahead + first);
      count += list(job.to, count, rest, from, sources);
      first += taken;
    }
    return count;
  }

  void fetch_neighbours(std::size_t count) const {
    const Spread job = job_;
    Numbers::all(0).store(job.to.places + count);
    for (std::size_t first = 0; first < count; first += lane_count) {
      const Numbers way = Numbers::load(job.to.ahead + first);
      const auto [ahead, behind] = Simd::gather(job.neighbours, job.to.places + first);
      // Hiding the way back is free, and is most of the rule against using a die twice.
      (ahead | (way & Numbers::all(behind_bits)) << 6).store(job.to.ahead + first);
      (behind | (way & Numbers::all(ahead_bits)) << 7).store(job.to.behind + first);
    }
  }

  static std::size_t list(const Walks& to, std::size_t at, const Numbers& ways,
                          const Numbers& places, const Numbers& sources) {
    const Filter filter(ways);
    filter.store(to.ahead + at, ways);
    filter.store(to.places + at, places);
    filter.store(to.sources + at, sources);
    return filter.count();
  }

  const Spread& job_;
};

template <class Simd>
BOGGLE_KERNEL std::size_t spread_with(const Spread& job) {
  return Spreader<Simd>(job).run();
}

}  // namespace boggle::kernels
