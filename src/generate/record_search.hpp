#pragma once

#include <boggle/hunter.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <stop_token>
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
    std::optional<Board> first_board;
    std::vector<std::string> included_words;
    std::stop_source& stop;  ///< That of the deadline, so that one thread's failure ends them all.
  };

  /// A whole run: its best board, and then any others that it brought among the best.
  struct Finished {
    std::uint64_t run;
    std::vector<ScoredBoard> boards;
  };

  explicit RecordSearch(const Task& task) : task_(task), next_to_report_(task.runs.first) {}

  /// Takes a run as done, from an earlier search.
  void recall(const Finished& finished);
  /// Takes a board for the best ones. True if it is among them.
  bool offer(const ScoredBoard& scored);

  /// Returns the number of whole runs, those recalled included. `keep` gets each new one at once,
  /// and `report` the board of every one in the order of the runs; each from one thread at a time.
  /// An exception from either ends the search. There is always a best board afterwards.
  std::uint64_t run(const Deadline& deadline, const std::function<void(const Finished&)>& keep,
                    const Hunter::Listener& report);

  /// Best first. Any thread may ask at any time.
  std::vector<ScoredBoard> best(std::size_t most = SIZE_MAX);

private:
  void report_in_order(const Hunter::Listener& report);

  const Task task_;
  std::mutex mutex_;
  std::map<std::pair<std::pair<std::int64_t, std::int64_t>, std::string>, ScoredBoard> best_;

  std::set<std::uint64_t> recalled_;
  std::mutex report_mutex_;
  std::uint64_t next_to_report_;
  std::map<std::uint64_t, ScoredBoard> unreported_;
};

}  // namespace boggle
