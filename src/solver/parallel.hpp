#pragma once

#include <cstddef>
#include <future>
#include <vector>

namespace boggle {

/// Calls `work(0)` on this thread and `work(1)` and so on each on its own, waits for them all, and
/// passes on an exception from any.
template <class Work>
void in_parallel(std::size_t threads, const Work& work) {
  std::vector<std::future<void>> others;
  for (std::size_t thread = 1; thread < threads; ++thread)
    others.push_back(std::async(std::launch::async, [&work, thread] { work(thread); }));
  work(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace boggle
