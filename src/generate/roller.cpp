// Seeded boards are a promise, so no choice here may depend on a clock, a kernel or a float.

#include <boggle/roller.hpp>

#include "generate/dead_tiles.hpp"
#include "generate/tray.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/utf8.hpp"

#include <boggle/verdict.hpp>

#include <algorithm>
#include <optional>

namespace boggle {
namespace {

/// Misses of all kinds are measured as parts of this, so that they can be added.
constexpr std::int64_t full_miss = 1 << 16;

std::int64_t miss(std::int64_t value, Constraints::Range range) {
  const std::int64_t nearest = std::clamp(value, range.least, range.most);
  if (value == nearest) return 0;
  // Against the smaller, so that a target far out of reach still shows which way is up.
  return 1 + full_miss * std::min<std::int64_t>(std::abs(value - nearest), 1LL << 40) /
                 std::max<std::int64_t>(std::min(value, nearest), 8);
}

std::string figure(std::int64_t number, std::string_view noun) {
  return counted(static_cast<std::uint64_t>(number), noun);
}

}  // namespace

class Roller::Search {
public:
  Search(Dice dice, const Dictionary& dictionary, Rules rules, Constraints wanted,
         const SolverOptions& options)
      : dice_(std::move(dice)),
        dictionary_(dictionary),
        counted_(wanted.common ? dictionary.common_words() : dictionary),
        rules_(std::move(rules)),
        wanted_(std::move(wanted)),
        solver_(counted_, rules_, options) {
    for (const Constraints::Range range : {wanted_.words, wanted_.points})
      if (range.least > range.most)
        throw Error(
            formatted("the minimum of {} is above the maximum of {}", range.least, range.most));
    for (const std::string& word : wanted_.include) {
      if (!dictionary.contains(word)) throw Error(in_quotes(word) + " is not in the word list");
      required_.push_back(to_utf32(*dictionary.folding()(word)));
      if (!rules_.is_long_enough(static_cast<int>(required_.back().size())))
        throw Error(in_quotes(word) + " is too short to count");
    }
    if (wanted_.longest == 0) return;
    Rules long_rules = rules_;
    long_rules.min_length = std::max(rules_.min_length, wanted_.longest);
    long_solver_.emplace(counted_, long_rules, options);
  }

  Roll roll(std::uint64_t seed, std::uint64_t number, const Deadline& deadline) {
    Random random(seed, number);
    nearest_.reset();
    deadline_ = deadline;
    work_left_ = 6'000'000;
    const auto goes_on = [&] {
      return !nearest_ || (nearest_->miss > 0 && work_left_ > 0 && !deadline.has_passed());
    };

    // Plain rolls keep the odds of real dice, and are the most varied.
    for (int batch = 0; batch < (required_.empty() ? 64 : 0) && goes_on(); ++batch) {
      boards_.clear();
      while (boards_.size() < batch_size()) boards_.push_back(dice_.shake(random));
      assess(false);
    }
    while (goes_on()) {
      Tray tray(dice_, random);
      const bool is_planted = plant(tray, random);
      boards_ = {tray.board()};
      std::int64_t current = assess(is_planted).front();
      for (std::int64_t step = 0;
           step < climb_steps() && is_planted && tray.can_move() && goes_on(); ++step)
        current =
            climb(tray, current, full_miss / 40 * (climb_steps() - step) / climb_steps(), random);
    }
    const bool is_complete = nearest_->miss == 0 || (work_left_ <= 0 && !deadline.has_passed());
    return {nearest_->board, nearest_->totals, shortfall(), is_complete};
  }

  Roll assess_one(const Board& board, const Deadline& deadline) {
    nearest_.reset();
    deadline_ = deadline;
    boards_ = {board};
    assess(false);
    return {board, nearest_->totals, shortfall(), nearest_->totals.complete};
  }

private:
  struct Candidate {
    Board board;
    Totals totals;
    std::int64_t miss;
  };

  std::int64_t cells() const { return static_cast<std::int64_t>(dice_.size().cell_count()); }
  std::size_t batch_size() const { return cells() <= 64 ? 10 : 1; }
  std::int64_t climb_steps() const { return 30 * cells(); }

  bool plant(Tray& tray, Random& random) {
    std::vector<std::u32string> words = required_;
    if (wanted_.longest > 0) {
      if (!long_words_) {
        long_words_.emplace();
        counted_.for_each([&](std::string_view word, int) {
          const std::u32string letters = to_utf32(word);
          const auto length = static_cast<int>(letters.size());
          if (length >= wanted_.longest && rules_.is_long_enough(length))
            long_words_->push_back(letters);
        });
      }
      if (!long_words_->empty()) words.push_back((*long_words_)[random.index(long_words_->size())]);
    }
    random.shuffle(std::span(words));
    work_left_ -= 400;
    return tray.plant(words, rules_.diagonals, random);
  }

  /// Makes the best of a few moves, unless it is much worse than staying. Returns the new miss.
  std::int64_t climb(Tray& tray, std::int64_t current, std::int64_t temperature, Random& random) {
    std::vector<Tray::Move> moves;
    boards_.clear();
    while (boards_.size() < batch_size())
      boards_.push_back(tray.board_after(moves.emplace_back(tray.propose(random))));
    const std::vector<std::int64_t> misses = assess(true);
    const auto best = std::ranges::min_element(misses);
    if (*best > current + tolerated_loss(temperature, random)) return current;
    tray.make(moves[static_cast<std::size_t>(best - misses.begin())]);
    return *best;
  }

  /// How far each of `boards_` misses. A board that is planted is known to have its words.
  std::vector<std::int64_t> assess(bool is_planted) {
    std::vector<Totals> totals(boards_.size());
    solver_.score(boards_, totals, deadline_);
    std::vector<std::int64_t> misses;
    for (std::size_t i = 0; i < boards_.size(); ++i) {
      const std::int64_t distance =
          totals[i].complete ? distance_of(boards_[i], totals[i], is_planted) : INT64_MAX / 2;
      if (!nearest_ || distance < nearest_->miss) nearest_ = {boards_[i], totals[i], distance};
      misses.push_back(distance);
    }
    return misses;
  }

  std::int64_t distance_of(const Board& board, Totals totals, bool is_planted) {
    std::int64_t distance = miss(totals.words, wanted_.words) + miss(totals.points, wanted_.points);
    work_left_ -= cells() * (cells() <= 64 ? 1 : 8) + totals.words / 16;
    if (!is_planted) distance += full_miss * std::ssize(missing_words(board));
    if (lacks_long_word(board)) distance += full_miss;
    if (wanted_.no_dead_tiles) {
      distance += (4 * full_miss / cells() + 1) *
                  static_cast<std::int64_t>(count_dead_tiles(board, counted_, rules_));
      work_left_ -= 8 * cells();
    }
    return distance;
  }

  bool lacks_long_word(const Board& board) {
    return long_solver_ && long_solver_->score(board).words == 0;
  }

  std::vector<std::string> missing_words(const Board& board) const {
    std::vector<std::string> missing;
    for (const std::string& word : wanted_.include)
      if (const Judgement judged = judge(word, board, dictionary_, rules_);
          judged.verdict != Verdict::valid)
        missing.push_back(judged.word);
    return missing;
  }

  std::string shortfall() {
    const auto& [board, totals, distance] = *nearest_;
    if (!totals.complete) return "it was not searched in time";
    std::string text;
    const auto add = [&](const std::string& part) {
      text += (text.empty() ? "it has " : " and ") + part;
    };
    const std::string_view word = wanted_.common ? "common word" : "word";
    if (miss(totals.words, wanted_.words) > 0) add(figure(totals.words, word));
    if (miss(totals.points, wanted_.points) > 0) add(figure(totals.points, "point"));
    if (lacks_long_word(board))
      add(formatted("no {} of {}", word, figure(wanted_.longest, "letter")));
    for (const std::string& missing : missing_words(board)) add("no " + missing);
    const std::size_t dead = wanted_.no_dead_tiles ? count_dead_tiles(board, counted_, rules_) : 0;
    if (dead > 0) add(counted(dead, "dead tile"));
    return text;
  }

  const Dice dice_;
  const Dictionary dictionary_;
  const Dictionary counted_;
  const Rules rules_;
  const Constraints wanted_;
  Solver solver_;
  std::optional<Solver> long_solver_;
  std::vector<std::u32string> required_;
  std::optional<std::vector<std::u32string>> long_words_;

  Deadline deadline_;
  std::vector<Board> boards_;
  std::optional<Candidate> nearest_;
  std::int64_t work_left_ = 0;  ///< In cells searched, or their like.
};

Roller::Roller(Dice dice, const Dictionary& dictionary, Rules rules, Constraints constraints,
               const SolverOptions& options)
    : search_(std::make_unique<Search>(std::move(dice), dictionary, std::move(rules),
                                       std::move(constraints), options)) {}

Roller::~Roller() = default;
Roller::Roller(Roller&& other) noexcept = default;
Roller& Roller::operator=(Roller&& other) noexcept = default;

Roll Roller::roll(std::uint64_t seed, std::uint64_t number, const Deadline& deadline) {
  return search_->roll(seed, number, deadline);
}

Roll Roller::assess(const Board& board, const Deadline& deadline) {
  return search_->assess_one(board, deadline);
}

}  // namespace boggle
