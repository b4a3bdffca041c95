#pragma once

#include <boggle/hunter.hpp>

#include <map>

namespace boggle {

/// Which boards to look among, and what they must reach.
struct Question {
  std::optional<Size> size = {};  ///< By default that of `letters`, or else 4×4.
  /// The letters that each cell may hold, as in docs/proofs.md: "aeirst", "pt aeiou * #" or
  /// "PE*/LA*/SI*". By default, any letter of the list.
  std::string letters = {};
  Goal goal = Goal::points;
  std::optional<std::int64_t> least = {};  ///< Without it, only the best boards are wanted.
};

/// Parts are numbered from 1.
struct PartRange {
  std::uint64_t first = 1;
  std::uint64_t last = INT64_MAX;
};

struct ProvedPart {
  std::uint64_t number = 0;
  std::vector<ScoredBoard> boards;
  double seconds = 0;
};

/// What the finished parts of a proof have shown, wherever they were done.
class Proof {
public:
  Proof(std::uint64_t part_count, Goal goal, std::int64_t least, bool wants_only_best);

  Goal goal() const { return goal_; }
  /// No board under this figure is looked for. If only the best are wanted, it is from a hunt.
  std::int64_t least() const { return least_; }
  bool wants_only_best() const { return wants_only_best_; }

  /// A part may come twice. Throws `Error` for a number that the proof lacks, or past the limit on
  /// boards.
  void add(const ProvedPart& part);
  void add(const ScoredBoard& scored);

  std::uint64_t part_count() const { return is_done_.size(); }
  std::uint64_t done_count() const { return done_count_; }
  bool is_complete() const { return done_count_ == part_count(); }
  /// The numbers of those in the range that are not done.
  std::vector<std::uint64_t> missing(PartRange range = {}) const;

  /// Best first. Of a board's rotations and reflections that fit the question, only the first.
  std::vector<ScoredBoard> boards() const;

  /// The CPU time of the finished parts.
  double seconds() const { return seconds_; }
  struct Estimate {
    double seconds;
    double error;  ///< For 95% confidence. It is infinite for fewer than two parts of several.
  };
  /// Of all parts, if the finished ones were drawn at random.
  Estimate estimate() const;

private:
  Goal goal_;
  std::int64_t least_;
  bool wants_only_best_;
  std::vector<bool> is_done_;
  std::uint64_t done_count_ = 0;
  double seconds_ = 0;
  double squared_seconds_ = 0;
  std::map<std::pair<std::pair<std::int64_t, std::int64_t>, std::string>, ScoredBoard> boards_;
};

struct ProverOptions {
  int threads = 1;
  std::size_t bytes_per_thread = std::size_t{850} << 20;  ///< With less, hard parts take longer.
};

/// Finds every board that reaches a figure, and so shows that there is no other. Threads may share
/// one.
class Prover {
public:
  /// Without a figure in the question, it hunts for one, which takes up to a few seconds. Throws
  /// `Error` for a question that it cannot bound.
  Prover(Dictionary dictionary, Rules rules, const Question& question, ProverOptions options = {});

  Size size() const;
  /// It is the same wherever the parts of the same numbers hold the same boards.
  std::string fingerprint() const;

  /// With no part done.
  Proof begin() const;
  /// Different parts, drawn at random.
  std::vector<std::uint64_t> sample(std::uint64_t count, std::uint64_t seed) const;

  /// Does these parts, or as many as the deadline allows. `finished` is told of each, by one thread
  /// at a time; an exception from it ends the work. Throws `Error` past the limit on boards.
  void run(std::span<const std::uint64_t> parts, const Deadline& deadline,
           const std::function<void(const ProvedPart&)>& finished) const;
  Proof prove(PartRange range = {}, const Deadline& deadline = {}) const;

private:
  struct Work;
  std::shared_ptr<const Work> work_;
};

}  // namespace boggle
