#include "game/opponent.hpp"

#include "text/quoting.hpp"

#include <algorithm>
#include <cmath>

namespace boggle {
namespace {

double between_0_and_1(Random& random) {
  return (static_cast<double>(random.below(1 << 30)) + 1) / (1 << 30);
}

}  // namespace

const Level& level_named(std::string_view name) {
  const auto level = std::ranges::find(levels, name, &Level::name);
  if (level == levels.end())
    throw Error(in_quotes(name) + " is not one of the levels child, casual, keen, expert, perfect");
  return *level;
}

std::vector<TimedWord> plan_round(const Level& level, const Solution& solution,
                                  std::chrono::milliseconds round_time, Random& random) {
  // Each word has its own random wait before it is spotted, shorter if it is short and familiar.
  std::vector<std::pair<double, std::string_view>> by_wait;
  for (const FoundWord& word : solution.words()) {
    if (word.rarity > level.rarest || word.letters > level.longest) continue;
    const double ease =
        std::pow(level.percent_for_letter / 100.0, word.letters) / (word.rarity + 10);
    by_wait.emplace_back(-std::log(between_0_and_1(random)) / ease, word.text);
  }
  std::ranges::sort(by_wait);

  auto count = static_cast<double>(by_wait.size());
  if (level.words_a_minute > 0) {
    const double form = 0.8 + 0.4 * between_0_and_1(random);
    const double minutes = std::chrono::duration<double, std::ratio<60>>(round_time).count();
    count = std::ceil(std::min(form * level.words_a_minute * minutes, 0.7 * count));
  }

  std::vector<TimedWord> plan;
  for (std::size_t i = 0; static_cast<double>(i) < count; ++i) {
    // People start quickly and slow down as the easy words run out.
    const double share = (static_cast<double>(i) + between_0_and_1(random)) / count;
    const double part_of_round = 0.02 + 0.97 * (0.6 * share + 0.4 * share * share);
    plan.push_back(
        {std::string(by_wait[i].second),
         std::chrono::duration_cast<std::chrono::milliseconds>(round_time * part_of_round)});
  }
  return plan;
}

}  // namespace boggle
