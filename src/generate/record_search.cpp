#include "generate/record_search.hpp"

#include "solver/parallel.hpp"

#include <atomic>

namespace boggle {

std::uint64_t RecordSearch::run(const Deadline& deadline, const Hunter::Listener& report) {
  const Runs runs = task_.runs;
  std::atomic<std::uint64_t> next = runs.first;
  std::atomic<std::uint64_t> whole_runs = 0;
  in_parallel(static_cast<std::size_t>(task_.options.threads), [&](std::size_t) {
    Hunter hunter(task_.dice, task_.dictionary, task_.rules, task_.goal, {task_.options.kernel});
    for (std::uint64_t run = 0;
         (run = next++) <= runs.last && (run == runs.first || !deadline.has_passed());) {
      const auto [found, is_whole] = hunter.run(
          task_.seed, run, deadline, [this](const ScoredBoard& better) { offer(better); });
      offer(found);
      if (!is_whole) break;
      ++whole_runs;
      if (report) report_in_order(run, found, report);
    }
  });
  return whole_runs;
}

std::vector<ScoredBoard> RecordSearch::best(std::size_t most) {
  const std::scoped_lock lock(mutex_);
  std::vector<ScoredBoard> boards;
  for (auto place = best_.begin(); place != best_.end() && boards.size() < most; ++place)
    boards.push_back(place->second);
  return boards;
}

void RecordSearch::offer(const ScoredBoard& scored) {
  const auto [words, points, complete] = scored.totals;
  const std::pair score =
      task_.goal == Goal::points ? std::pair(-points, -words) : std::pair(-words, -points);
  const std::scoped_lock lock(mutex_);
  if (best_.size() == task_.boards_to_keep && score > best_.rbegin()->first.first) return;
  const Board board = canonical(scored.board);
  best_.try_emplace({score, to_string(board)}, ScoredBoard{board, scored.totals});
  if (best_.size() > task_.boards_to_keep) best_.erase(std::prev(best_.end()));
}

void RecordSearch::report_in_order(std::uint64_t run, const ScoredBoard& scored,
                                   const Hunter::Listener& report) {
  const std::scoped_lock lock(report_mutex_);
  unreported_.emplace(run, scored);
  for (; unreported_.contains(next_to_report_); ++next_to_report_)
    report(unreported_.extract(next_to_report_).mapped());
}

}  // namespace boggle
