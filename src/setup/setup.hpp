#pragma once

#include "setup/request.hpp"

#include <boggle/puzzle.hpp>
#include <boggle/statistics.hpp>
#include <boggle/verdict.hpp>

namespace boggle {

/// The objects that serve a request. Every default is decided here, so that all front ends give the
/// same answer. Each object is made when it is first asked for, which may throw `Error`. Use a
/// setup from one thread, and `with` to get one for another.
class Setup {
public:
  /// What differs from one front end to another.
  struct FrontEnd {
    std::function<Dictionary(Folding)> load_language;
    std::function<void(const Note&)> tell = [](const Note&) {};
  };

  Setup(Request request, FrontEnd front_end)
      : request_(std::move(request)), front_end_(std::move(front_end)) {}

  /// For a request with the same words and rules, which are not made again if this has made them.
  Setup with(Request request) const;

  const Request& request() const { return request_; }
  Folding folding() const;
  Notation notation() { return {folding(), rules().plain_q, request_.size}; }
  const Rules& rules();
  /// A puzzle's words are longer than a game's.
  Rules puzzle_rules();

  /// Those that count, with their rarities.
  const Dictionary& words();
  /// Whether a list says nothing of rarities, and so takes those of English.
  static bool needs_english(const Dictionary& list);

  Board board(std::string_view text);
  /// Refuses a board that the rules cannot score, and says where it may not score as expected.
  void check(const Board& board);

  /// The ones that were asked for, or else the usual ones for the language and the size.
  const Dice& dice();
  /// The same, for boards whose words are counted. They must be in the list's language.
  const Dice& dice_for_words();
  /// The ones that were asked for, or else any letters.
  Dice dice_or_any_letters();
  std::optional<Board> first_board();

  Solver& solver();
  Roller& roller();
  PuzzleMaker& puzzle_maker();
  Hunter& hunter();
  /// For a `Prover`, which not every front end has.
  Question question() const;

  Size size() const { return request_.size.value_or(Size{4, 4}); }
  Goal goal() const { return request_.goal.value_or(Goal::points); }
  Judgement judge(std::string_view word, const Board& board, const Deadline& deadline);
  Judgement judge_path(std::span<const Cell> path, const Board& board);

  // These throw `Error` at the deadline, or if no board meets the order.
  ScoredBoard roll_to_order(std::uint64_t seed, std::uint64_t number, const Deadline& deadline);
  /// A plain roll, unless there is an order.
  Board roll(std::uint64_t seed, std::uint64_t number, const Deadline& deadline);
  Puzzle puzzle(PuzzlePlan plan, std::uint64_t seed, std::uint64_t number,
                const Deadline& deadline);

  /// Calls `read` with somewhere for its notes, and passes them on.
  template <class Read>
  auto noting(const Read& read) const {
    Notes notes;
    auto result = read(&notes);
    for (const Note& note : notes) front_end_.tell(note);
    return result;
  }

private:
  /// Says so, if only the limit keeps the word out.
  Judgement with_length_limit(Judgement judged);
  /// Before words that are too long are left out.
  const Dictionary& list();
  Constraints order() const;
  void check_length(std::string_view word) const;
  void check_length(std::size_t letters, std::string_view what) const;
  Alphabet letters();
  Dice usual_dice();
  bool has_chosen_dice() const { return request_.dice || request_.own_dice; }

  Request request_;
  FrontEnd front_end_;
  std::optional<Rules> rules_;
  std::optional<Dictionary> list_, words_;
  std::optional<Dice> dice_;
  std::optional<Solver> solver_;
  std::optional<Roller> roller_;
  std::optional<PuzzleMaker> puzzle_maker_;
  std::optional<Hunter> hunter_;
};

/// A `Survey` for each of a setup's threads.
struct Surveys {
  explicit Surveys(Setup& setup);
  Statistics statistics() &&;

  std::vector<Survey> by_thread;
  std::size_t likeliest_words;
};

/// The statistics of `count` rolls of a seed from number `first`, by default 100,000. `progress` is
/// told the fraction that is done, from any thread, and may throw.
Statistics survey_rolls(Setup& setup, std::uint64_t seed, std::uint64_t first,
                        std::optional<std::uint64_t> count, const Deadline& deadline,
                        const std::function<void(double)>& progress = {});

/// Throws the `Error` for a search that its deadline cut short.
void require_complete(bool is_complete);

}  // namespace boggle
