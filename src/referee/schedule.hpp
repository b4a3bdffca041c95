#pragma once

#include "os/process.hpp"
#include "solver/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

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

/// Calls `work` with each part of so many items, on all cores.
template <class Item, class Work>
void for_each_part(std::span<Item> items, std::size_t part_size, const Work& work) {
  for_each_bot((items.size() + part_size - 1) / part_size, SIZE_MAX, [&](std::size_t part, int) {
    const std::span<Item> rest = items.subspan(part * part_size);
    work(rest.first(std::min(rest.size(), part_size)));
  });
}

}  // namespace boggle::referee
