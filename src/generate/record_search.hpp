#pragma once

#include <boggle/hunter.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace boggle {

struct Runs {
  std::uint64_t first = 0;
  std::uint64_t last = INT64_MAX;
};

/// A `Hunter`'s numbered runs, shared among threads, and the best different boards that they meet.
class RecordSearch {
public:
  struct Task {
    const Dice& dice;
    const Dictionary& dictionary;
    const Rules& rules;
    Goal goal;
    const SolverOptions& options;
    std::uint64_t seed;
    Runs runs;
    std::size_t boards_to_keep;
  };

  explicit RecordSearch(const Task& task) : task_(task), next_to_report_(task.runs.first) {}

  /// Returns the number of whole runs. `report` gets the board of each in the order of the runs,
  /// from one thread at a time. The first run always starts, so there is always a best board.
  std::uint64_t run(const Deadline& deadline, const Hunter::Listener& report = {});

  /// Best first. Any thread may ask at any time.
  std::vector<ScoredBoard> best(std::size_t most = SIZE_MAX);

private:
  void offer(const ScoredBoard& scored);
  void report_in_order(std::uint64_t run, const ScoredBoard& scored,
                       const Hunter::Listener& report);

  const Task task_;
  std::mutex mutex_;
  std::map<std::pair<std::pair<std::int64_t, std::int64_t>, std::string>, ScoredBoard> best_;

  std::mutex report_mutex_;
  std::uint64_t next_to_report_;
  std::map<std::uint64_t, ScoredBoard> unreported_;
};

}  // namespace boggle
