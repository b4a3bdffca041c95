#pragma once

#include "os/process.hpp"
#include "solver/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>

namespace boggle::referee {

/// Calls `work(bot, core)` for each bot, with at most `jobs` at once and each of those on a core
/// of its own. The first core is given out last, so it is the referee's unless `jobs` takes all.
template <class Work>
void for_each_bot(std::size_t bots, std::size_t jobs, const Work& work) {
  const std::vector<int> cores = usable_cores();
  std::atomic<std::size_t> next = 0;
  in_parallel(std::min({jobs, bots, cores.size()}), [&](std::size_t job) {
    try {
      for (std::size_t bot = 0; (bot = next++) < bots;) work(bot, cores[cores.size() - 1 - job]);
    } catch (...) {
      next = bots;
      throw;
    }
  });
}

}  // namespace boggle::referee
