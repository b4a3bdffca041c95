#include "generate/ranking.hpp"
#include "proof/checks.hpp"

#include <boggle/prover.hpp>

#include <cmath>
#include <limits>

namespace boggle {

Proof::Proof(std::uint64_t part_count, Goal goal, std::int64_t least, bool wants_only_best)
    : goal_(goal), least_(least), wants_only_best_(wants_only_best), is_done_(part_count) {}

void Proof::add(const ProvedPart& part) {
  proof::check_part(part.number, part_count());
  for (const ScoredBoard& scored : part.boards) add(scored);
  if (is_done_[part.number - 1]) return;
  is_done_[part.number - 1] = true;
  ++done_count_;
  seconds_ += part.seconds;
  squared_seconds_ += part.seconds * part.seconds;
}

void Proof::add(const ScoredBoard& scored) {
  const auto rank = rank_of(scored.totals, goal_);
  if (wants_only_best_ && !boards_.empty()) {
    const std::int64_t best = boards_.begin()->first.first.first;
    if (rank.first > best) return;
    if (rank.first < best) boards_.clear();
  }
  boards_.try_emplace({rank, to_string(scored.board)}, scored);
  proof::check_board_count(boards_.size());
}

std::vector<std::uint64_t> Proof::missing(PartRange range) const {
  std::vector<std::uint64_t> parts;
  for (std::uint64_t part = std::max<std::uint64_t>(range.first, 1);
       part <= std::min(range.last, part_count()); ++part)
    if (!is_done_[part - 1]) parts.push_back(part);
  return parts;
}

std::vector<ScoredBoard> Proof::boards() const {
  std::vector<ScoredBoard> boards;
  boards.reserve(boards_.size());
  for (const auto& [rank, scored] : boards_) boards.push_back(scored);
  return boards;
}

Proof::Estimate Proof::estimate() const {
  if (is_complete()) return {seconds_, 0};
  const auto all = static_cast<double>(part_count());
  const auto done = static_cast<double>(done_count_);
  const double mean = seconds_ / std::max(done, 1.0);
  if (done_count_ < 2) return {all * mean, std::numeric_limits<double>::infinity()};
  const double variance = std::max(squared_seconds_ - seconds_ * mean, 0.0) / (done - 1);
  return {all * mean, 1.96 * all * std::sqrt(variance / done * (1 - done / all))};
}

}  // namespace boggle
