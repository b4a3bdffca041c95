#include "cli/output/proof_text.hpp"

#include "game/word_selection.hpp"
#include "generate/ranking.hpp"
#include "text/format.hpp"

namespace boggle::cli {
namespace {

struct TimeUnit {
  double seconds;
  std::string_view name;
};

TimeUnit unit_for(double seconds) {
  return seconds < 120    ? TimeUnit{1, "s"}
         : seconds < 7200 ? TimeUnit{60, "min"}
                          : TimeUnit{3600, "hours"};
}

}  // namespace

std::string time_text(double seconds) {
  const TimeUnit unit = unit_for(seconds);
  return formatted("{:.1f} {}", seconds / unit.seconds, unit.name);
}

std::vector<std::string> ranges_of(std::span<const std::uint64_t> numbers) {
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.push_back(first == last ? std::to_string(numbers[first])
                                   : formatted("{}..{}", numbers[first], numbers[last]));
  }
  return ranges;
}

std::string verdict_on(const Proof& proof, std::span<const ScoredBoard> boards,
                       std::string_view scope) {
  const auto figure = [&](std::int64_t count) {
    return counted(static_cast<std::uint64_t>(count),
                   proof.goal() == Goal::points ? "point" : "word");
  };
  const std::string cost = formatted("{} of CPU time", time_text(proof.seconds()));
  const std::string leader =
      boards.empty() ? "" : "The best has " + summary_of(boards[0].totals) + '\n';
  if (!proof.is_complete())
    return formatted("No proof yet: {} of {} done, in {}\n{}", with_commas(proof.done_count()),
                     counted(proof.part_count(), "part"), cost, leader);
  const std::string claim =
      proof.wants_only_best() && !boards.empty()
          ? "no board has more than " + figure(figure_of(boards[0].totals, proof.goal()))
          : formatted("{} {} or more",
                      boards.empty() ? "no board has"
                                     : counted(boards.size(), "board has", "boards have"),
                      figure(proof.least()));
  return formatted("Proved for {}: {}\n{}It took {} and {}\n", scope, claim, leader,
                   counted(proof.part_count(), "part"), cost);
}

std::string estimate_text(const Proof& proof) {
  const auto [seconds, error] = proof.estimate();
  const TimeUnit unit = unit_for(seconds);
  return formatted(
      "The whole has {}, and takes {:.1f} ± {:.1f} {} of CPU time, with 95% confidence\n",
      counted(proof.part_count(), "part"), seconds / unit.seconds, error / unit.seconds, unit.name);
}

}  // namespace boggle::cli
