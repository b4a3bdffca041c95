#include "generate/record_search.hpp"

#include "generate/ranking.hpp"
#include "solver/parallel.hpp"

#include <algorithm>
#include <atomic>

namespace boggle {

void RecordSearch::recall(const Finished& finished) {
  for (const ScoredBoard& scored : finished.boards) offer(scored);
  if (finished.run < task_.runs.first || finished.run > task_.runs.last) return;
  recalled_.insert(finished.run);
  unreported_.emplace(finished.run, finished.boards.at(0));
}

std::uint64_t RecordSearch::run(const Deadline& deadline,
                                const std::function<void(const Finished&)>& keep,
                                const Hunter::Listener& report) {
  const Runs runs = task_.runs;
  std::atomic<std::uint64_t> next = runs.first;
  std::atomic<std::uint64_t> whole_runs = recalled_.size();
  const auto take_runs = [&] {
    Hunter hunter(task_.dice, task_.dictionary, task_.rules, task_.goal, {task_.options.kernel});
    if (task_.first_board) hunter.start_from(*task_.first_board);
    hunter.include(task_.included_words);
    for (std::uint64_t run = 0;
         (run = next++) <= runs.last && (run == runs.first || !deadline.has_passed());) {
      if (recalled_.contains(run)) continue;
      Finished finished{run, {}};
      const auto [found, is_whole] =
          hunter.run(task_.seed, run, deadline, [&](const ScoredBoard& better) {
            if (offer(better)) finished.boards.push_back(better);
          });
      offer(found);
      if (!is_whole) break;
      ++whole_runs;
      // Its last improvement was its best.
      if (!finished.boards.empty()) finished.boards.pop_back();
      finished.boards.push_back(found);
      std::ranges::reverse(finished.boards);
      if (finished.boards.size() > task_.boards_to_keep)
        finished.boards.erase(
            finished.boards.begin() + static_cast<std::ptrdiff_t>(task_.boards_to_keep),
            finished.boards.end());
      const std::scoped_lock lock(report_mutex_);
      keep(finished);
      unreported_.emplace(run, found);
      report_in_order(report);
    }
  };
  report_in_order(report);
  in_parallel(static_cast<std::size_t>(task_.options.threads), [&](std::size_t) {
    try {
      take_runs();
    } catch (...) {
      task_.stop.request_stop();
      throw;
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

bool RecordSearch::offer(const ScoredBoard& scored) {
  const auto score = rank_of(scored.totals, task_.goal);
  const std::scoped_lock lock(mutex_);
  if (best_.size() == task_.boards_to_keep && score > best_.rbegin()->first.first) return false;
  const Board board = canonical(scored.board);
  best_.try_emplace({score, to_string(board)}, ScoredBoard{board, scored.totals});
  if (best_.size() > task_.boards_to_keep) best_.erase(std::prev(best_.end()));
  return true;
}

void RecordSearch::report_in_order(const Hunter::Listener& report) {
  for (; unreported_.contains(next_to_report_); ++next_to_report_)
    report(unreported_.extract(next_to_report_).mapped());
}

}  // namespace boggle
