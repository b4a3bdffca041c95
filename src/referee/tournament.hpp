#pragma once

#include "referee/contestant.hpp"
#include "referee/journal.hpp"
#include "referee/results.hpp"

#include <boggle/dice.hpp>

#include <functional>
#include <span>

namespace boggle::referee {

/// A series of boards to play, and the game that is played on them.
struct Series {
  Dictionary dictionary;
  Rules rules;
  Dice dice;
  std::uint64_t seed;

  /// The boards that `boggle roll` gives for the seed. Throws `Error` past the limits.
  std::vector<Puzzle> puzzles(std::size_t count) const;
  /// Others of the same kind.
  std::vector<Puzzle> warm_up(std::size_t count) const;
};

/// Each bot plays all its boards before the next one starts. So only `jobs` bots are alive at a
/// time, and one that spins between boards takes nothing from a rival.
struct Tournament {
  const Series& series;
  std::span<const Entrant> entrants;
  const Conditions& conditions;
  std::size_t rounds;
  std::size_t jobs;
  Journal* journal = nullptr;
  /// Told the fraction that is done, by one thread at a time.
  std::function<void(double)> progress = {};
  /// Told of each bot that has finished, by any thread.
  std::function<void(std::size_t bot, const Log& log)> keep_log = {};

  Results run() const;
};

}  // namespace boggle::referee
