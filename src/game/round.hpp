#pragma once

#include "game/opponent.hpp"
#include "game/tally.hpp"
#include "game/vocabulary.hpp"

#include <boggle/solver.hpp>

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace boggle {

using std::chrono::milliseconds;

/// A time on the caller's clock, from any start. Nothing in a game reads a clock for itself.
using Moment = milliseconds;

/// Throws `Error` for a board that is not for people.
void check_playable(const Board& board);

/// What evens out a game between a child and an expert.
struct Handicap {
  int min_length = 0;  ///< 0 for that of the rules.
  int extra_points = 0;
};

/// One board, played by people and computers against one clock.
class Round {
public:
  /// All that must be stored, with the entries of the people's lists, to make the round again.
  struct Clock {
    Moment start{};
    std::optional<milliseconds> length = {};  ///< Nothing for a round with no time limit.
    std::optional<Moment> paused_at = {};
    bool is_over = false;
  };

  struct List {
    std::string name;
    bool is_computer = false;
    std::vector<TimedWord> words = {};    ///< In tile form. A computer's are all planned ahead.
    std::vector<TimedWord> refused = {};  ///< On the board, but not in the word list.
    std::vector<std::string> hints = {};  ///< See hints.hpp.
    Handicap handicap = {};
  };

  struct Reply {
    Judgement judged;
    bool is_repeat = false;
    bool is_entered = false;  ///< The list has a new entry, in `words` or in `refused`.

    bool is_accepted() const { return judged.verdict == Verdict::valid && !is_repeat; }
  };

  /// The vocabulary must outlive the round.
  Round(const Vocabulary& vocabulary, Rules rules, Board board, Solution solution, Clock clock,
        int common_rarity = Dictionary::common_rarity);

  /// Lists are numbered from 0, in the order of these calls.
  void add_person(std::string name, Handicap handicap = {});
  void add_computer(std::string name, std::vector<TimedWord> plan);
  std::vector<TimedWord> plan(const Level& level, Random random) const;

  /// Throws `Error` unless the round is being played, or if tracing the word passes the deadline.
  Reply submit(std::size_t list, std::string_view typed, Moment now,
               std::span<const Cell> dragged = {}, const Deadline& deadline = {});
  /// Enters a word whatever the clock says.
  Reply enter(std::size_t list, std::string_view typed, std::span<const Cell> dragged = {},
              const Deadline& deadline = {});

  /// Takes back the entry that `reply` has just made.
  void withdraw(std::size_t list, const Reply& reply);

  /// Counts a word that the list lacks, for all who tried it.
  void allow(const std::string& word);
  void disallow(const std::string& word);

  void add_hint(std::size_t list, std::string word) {
    lists_.at(list).hints.push_back(std::move(word));
  }

  void pause(Moment now);
  void resume(Moment now);
  void postpone(milliseconds time);
  void end() { clock_.is_over = true; }

  bool has_begun(Moment now) const { return now >= clock_.start; }
  bool is_over(Moment now) const { return clock_.is_over || time_left(now) == milliseconds(0); }
  std::optional<milliseconds> time_left(Moment now) const;
  /// A computer that is cut short is given the words that it would have found.
  std::size_t words_so_far(std::size_t list, Moment now) const;

  /// A word scores by the path `dragged`, if there is one. Throws `Error` if that is no path of it.
  Judgement judge(std::size_t list, std::string_view typed, std::span<const Cell> dragged = {},
                  const Deadline& deadline = {}) const;
  int min_length(std::size_t list) const;
  int common_rarity() const { return common_rarity_; }
  bool is_common(std::string_view word) const;
  std::size_t common_words(std::size_t list) const;
  std::vector<TalliedList> settle() const;

  const Vocabulary& vocabulary() const { return *vocabulary_; }
  const Rules& rules() const { return rules_; }
  const Board& board() const { return board_; }
  const Solution& solution() const { return *solution_; }
  std::shared_ptr<const Solution> shared_solution() const { return solution_; }
  const Clock& clock() const { return clock_; }
  const std::vector<List>& lists() const { return lists_; }

private:
  milliseconds played(Moment now) const { return clock_.paused_at.value_or(now) - clock_.start; }

  const Vocabulary* vocabulary_;
  Rules rules_;
  Board board_;
  std::shared_ptr<const Solution> solution_;
  Clock clock_;
  int common_rarity_;
  std::vector<List> lists_;
  std::set<std::string> allowed_;
};

/// The words of a board as a player wants to hear of them: common ones first, then the best. The
/// sensitive ones are left out.
std::vector<FoundWord> best_first(const Solution& solution, int common_rarity);

}  // namespace boggle
