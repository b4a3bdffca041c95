#pragma once

#include <boggle/solver.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace boggle {

/// How many boards had each figure. With no board, all that follows from it is 0.
struct Distribution {
  std::map<std::int64_t, std::uint64_t> boards_with;

  std::uint64_t boards() const;
  double mean() const;
  /// The sample's standard deviation.
  double deviation() const;
  /// The standard error of the mean.
  double error() const;
  /// The least figure that this share of the boards does not pass: 0 gives the lowest, 100 the
  /// highest.
  std::int64_t percentile(double percent) const;
};

struct WordCount {
  std::string word;
  std::uint64_t boards;
};

struct Statistics {
  std::uint64_t boards = 0;
  Distribution points;
  Distribution count;            ///< Of words.
  std::vector<WordCount> words;  ///< The likeliest first.
  std::map<int, std::uint64_t>
      boards_with_length;  ///< Those that have a word of just so many letters.
};

/// Gathers statistics over any number of boards, in bounded memory. Give each thread its own, and
/// merge them at the end. It starts by making the list's index, if that is not ready.
class Survey {
public:
  explicit Survey(const Dictionary& dictionary, const Rules& rules = {},
                  const SolverOptions& options = {});
  ~Survey();
  Survey(Survey&& other) noexcept;
  Survey& operator=(Survey&& other) noexcept;
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  /// Many at a time is fastest. False if the deadline passed, and then only some were added.
  bool add(std::span<const Board> boards, const Deadline& deadline = {});
  void merge(Survey other);

  /// With the `top` likeliest words.
  Statistics statistics(std::size_t top = 20);

private:
  class Counts;
  std::unique_ptr<Counts> counts_;
};

}  // namespace boggle
