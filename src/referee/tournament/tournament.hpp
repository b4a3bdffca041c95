#pragma once

#include "referee/contestant.hpp"
#include "referee/tournament/journal.hpp"
#include "referee/tournament/results.hpp"

#include <functional>
#include <span>

namespace boggle::referee {

/// Each bot plays all its boards before the next one starts. So only `jobs` bots are alive at a
/// time, and one that spins between boards takes nothing from a rival.
struct Tournament {
  const Series& series;
  std::span<const Entrant> entrants;
  const Conditions& conditions;
  std::size_t rounds;
  std::size_t jobs;
  Journal* journal = nullptr;
  /// Told the fraction that is done, by any thread.
  std::function<void(double)> progress = {};
  /// Told of each bot that has finished or been stopped, by any thread.
  std::function<void(std::size_t bot, const Log& log)> keep_log = [](std::size_t, const Log&) {};

  Results run() const;
};

}  // namespace boggle::referee
