#include <boggle/statistics.hpp>

#include "solver/word_census.hpp"

#include <algorithm>
#include <cmath>

namespace boggle {

std::uint64_t Distribution::boards() const {
  std::uint64_t all = 0;
  for (const auto& [figure, count] : boards_with) all += count;
  return all;
}

double Distribution::mean() const {
  double sum = 0;
  for (const auto& [figure, count] : boards_with)
    sum += static_cast<double>(figure) * static_cast<double>(count);
  return sum / std::max(static_cast<double>(boards()), 1.0);
}

double Distribution::deviation() const {
  const double centre = mean();
  double squares = 0;
  for (const auto& [figure, count] : boards_with)
    squares += std::pow(static_cast<double>(figure) - centre, 2) * static_cast<double>(count);
  return std::sqrt(squares / std::max(static_cast<double>(boards()) - 1, 1.0));
}

double Distribution::error() const {
  return deviation() / std::sqrt(std::max(static_cast<double>(boards()), 1.0));
}

std::int64_t Distribution::percentile(double percent) const {
  const double wanted = std::min(percent, 100.0) * static_cast<double>(boards());
  std::uint64_t passed = 0;
  for (const auto& [figure, count] : boards_with) {
    passed += count;
    if (100 * static_cast<double>(passed) >= wanted) return figure;
  }
  return 0;
}

class Survey::Counts {
public:
  Counts(const Dictionary& dictionary, const Rules& rules, const SolverOptions& options)
      : census(dictionary, rules, options) {}

  WordCensus census;
  std::unordered_map<std::int64_t, std::uint64_t> by_points, by_words;
  std::array<std::uint64_t, limits::word_letters + 1> by_length{};
};

Survey::Survey(const Dictionary& dictionary, const Rules& rules, const SolverOptions& options)
    : counts_(std::make_unique<Counts>(dictionary, rules, options)) {}

Survey::~Survey() = default;
Survey::Survey(Survey&& other) noexcept = default;
Survey& Survey::operator=(Survey&& other) noexcept = default;

bool Survey::add(std::span<const Board> boards, const Deadline& deadline) {
  bool is_complete = true;
  for (const auto& [totals, lengths, longest] : counts_->census.add(boards, deadline)) {
    is_complete = is_complete && totals.complete;
    if (!totals.complete) continue;
    ++counts_->by_points[totals.points];
    ++counts_->by_words[totals.words];
    for (std::size_t letters = 1; letters <= longest; ++letters)
      counts_->by_length[letters] += lengths[letters] ? 1U : 0U;
  }
  return is_complete;
}

void Survey::merge(Survey other) {
  const auto add_to = [](auto& sums, const auto& more) {
    for (const auto& [key, boards] : more) sums[key] += boards;
  };
  add_to(counts_->census.counts(), other.counts_->census.counts());
  add_to(counts_->by_points, other.counts_->by_points);
  add_to(counts_->by_words, other.counts_->by_words);
  std::ranges::transform(counts_->by_length, other.counts_->by_length, counts_->by_length.begin(),
                         std::plus());
}

Statistics Survey::statistics(std::size_t top) {
  Statistics all;
  all.points.boards_with.insert(counts_->by_points.begin(), counts_->by_points.end());
  all.count.boards_with.insert(counts_->by_words.begin(), counts_->by_words.end());
  all.boards = all.count.boards();
  for (int letters = 0; const std::uint64_t boards : counts_->by_length) {
    if (boards > 0) all.boards_with_length[letters] = boards;
    ++letters;
  }
  for (const auto& [word, boards] : counts_->census.counts()) all.words.push_back({word, boards});
  top = std::min(top, all.words.size());
  std::ranges::partial_sort(all.words, all.words.begin() + static_cast<std::ptrdiff_t>(top),
                            [](const WordCount& a, const WordCount& b) {
                              return std::tie(b.boards, a.word) < std::tie(a.boards, b.word);
                            });
  all.words.resize(top);
  return all;
}

}  // namespace boggle
