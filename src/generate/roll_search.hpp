#pragma once

// Seeded boards are a promise, so no choice here may depend on a clock, a kernel or a float.

#include "core/scoring.hpp"
#include "dictionary/offensive.hpp"
#include "generate/dead_tiles.hpp"
#include "generate/difficulty.hpp"
#include "generate/guard.hpp"
#include "generate/planter.hpp"
#include "generate/tray.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/utf8.hpp"

#include <boggle/roller.hpp>
#include <boggle/verdict.hpp>

#include <algorithm>
#include <optional>

namespace boggle {

/// The search behind `Roller` and `PuzzleMaker`.
class RollSearch {
public:
  static constexpr std::int64_t usual_work = 6'000'000;

  /// What a puzzle asks of one board.
  struct Theme {
    std::u32string word;  ///< It may be empty, and it counts whether or not the list has it.
    const Dice& dice;
    const Board* shape;  ///< Null for no holes.
    Constraints::Range words;
    Constraints::Range effort;
    std::int64_t work = usual_work;
  };

  RollSearch(Dice dice, const Dictionary& dictionary, Rules rules, Constraints wanted,
             const SolverOptions& options, const std::optional<Dictionary>& counted = {})
      : dice_(std::move(dice)),
        dictionary_(dictionary),
        counted_(counted         ? *counted
                 : wanted.common ? dictionary.common_words()
                                 : dictionary),
        rules_(std::move(rules)),
        wanted_(std::move(wanted)),
        solver_(counted_, rules_, options),
        offensive_(
            wanted_.inoffensive ? OffensiveWords(dictionary.folding()).roots() : std::nullopt,
            rules_.diagonals, options),
        excluded_(wanted_.exclude.empty()
                      ? std::nullopt
                      : std::optional(Dictionary::of(wanted_.exclude, dictionary.folding())),
                  rules_.diagonals, options) {
    for (const Constraints::Range range : {wanted_.words, wanted_.points})
      if (range.least > range.most)
        throw Error(
            formatted("the minimum of {} is above the maximum of {}", range.least, range.most));
    required_ = words_to_plant(wanted_.include, dictionary, rules_);
    for (const std::u32string& word : required_) check_allowed(word);
    if (wanted_.longest == 0) return;
    Rules long_rules = rules_;
    long_rules.min_length = std::max(rules_.min_length, wanted_.longest);
    long_solver_.emplace(counted_, long_rules, options);
  }

  /// Throws `Error` if a word to plant is offensive itself, or holds one that is excluded.
  void check_allowed(const std::u32string& word) {
    const std::string text = to_utf8(word);
    if (!offensive_.inside(word).empty() && OffensiveWords(dictionary_.folding()).contains(text))
      throw Error(in_quotes(text) + " is offensive; choose another, or allow such words")
          .see("allow-offensive");
    if (const auto held = excluded_.inside(word); !held.empty())
      throw Error(
          formatted("{} cannot be traced without {}, which is blocked", in_quotes(text), held[0]));
  }

  std::vector<std::string> offensive_on(const Board& board) { return offensive_.found_on(board); }
  std::vector<std::string> excluded_on(const Board& board) { return excluded_.found_on(board); }

  Roll roll(Random& random, const Deadline& deadline, const Theme* theme = nullptr) {
    begin(deadline, theme);
    const bool plants = !required_.empty() || has_theme_word();
    work_left_ = theme != nullptr ? theme->work : usual_work;
    if (!word_beyond_dice().empty()) work_left_ = 0;
    const auto goes_on = [&] {
      return !nearest_ || (nearest_->miss > 0 && work_left_ > 0 && !deadline.has_passed());
    };

    // Plain rolls keep the odds of real dice, and are the most varied.
    for (int batch = 0; batch < (plants ? 0 : 64) && goes_on(); ++batch) {
      boards_.clear();
      while (boards_.size() < batch_size())
        boards_.push_back(shape() != nullptr ? Tray(dice(), random, shape()).board()
                                             : dice().shake(random));
      assess(false);
    }
    while (goes_on()) {
      Tray tray(dice(), random, shape());
      const bool is_planted = plant(tray, random);
      boards_ = {tray.board()};
      std::int64_t current = assess(is_planted).front();
      for (std::int64_t step = 0;
           step < climb_steps() && is_planted && tray.can_move() && goes_on(); ++step)
        current =
            climb(tray, current, full_miss / 40 * (climb_steps() - step) / climb_steps(), random);
    }
    return nearest_roll();
  }

  Roll assess_one(const Board& board, const Deadline& deadline, const Theme* theme = nullptr) {
    begin(deadline, theme);
    boards_ = {board};
    assess(false);
    return nearest_roll();
  }

private:
  /// Misses of all kinds are measured as parts of this, so that they can be added.
  static constexpr std::int64_t full_miss = 1 << 16;

  static std::int64_t miss(std::int64_t value, Constraints::Range range) {
    const std::int64_t nearest = std::clamp(value, range.least, range.most);
    if (value == nearest) return 0;
    // Against the smaller, so that a target far out of reach still shows which way is up.
    return 1 + full_miss * std::min<std::int64_t>(std::abs(value - nearest), 1LL << 40) /
                   std::max<std::int64_t>(std::min(value, nearest), 8);
  }

  static std::string figure(std::int64_t number, std::string_view noun) {
    return counted(static_cast<std::uint64_t>(number), noun);
  }

  struct Candidate {
    Board board;
    Totals totals;
    std::int64_t miss;
  };

  void begin(const Deadline& deadline, const Theme* theme) {
    theme_ = theme;
    nearest_.reset();
    deadline_ = deadline;
    excused_ = offensive_.inside(has_theme_word() ? theme->word : U"");
    for (const std::u32string& word : required_)
      std::ranges::move(offensive_.inside(word), std::back_inserter(excused_));
  }

  const Board* shape() const { return theme_ != nullptr ? theme_->shape : nullptr; }
  const Dice& dice() const { return theme_ != nullptr ? theme_->dice : dice_; }
  bool has_theme_word() const { return theme_ != nullptr && !theme_->word.empty(); }
  Constraints::Range words_wanted() const {
    return theme_ != nullptr ? theme_->words : wanted_.words;
  }
  std::int64_t cells() const { return static_cast<std::int64_t>(dice_.size().cell_count()); }
  std::size_t batch_size() const { return cells() <= 64 ? 10 : 1; }
  std::int64_t climb_steps() const { return 30 * cells(); }

  bool plant(Tray& tray, Random& random) {
    std::vector<std::u32string> words = required_;
    if (has_theme_word()) words.push_back(theme_->word);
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
      std::int64_t distance =
          totals[i].complete ? distance_of(boards_[i], totals[i], is_planted) : 0;
      // Past the deadline, a search for what must not be there may have stopped before it.
      if (deadline_.has_passed()) totals[i].complete = false;
      if (!totals[i].complete) distance = INT64_MAX / 2;
      if (!nearest_ || distance < nearest_->miss) nearest_ = {boards_[i], totals[i], distance};
      misses.push_back(distance);
    }
    return misses;
  }

  /// Adds a theme that the list lacks to the totals.
  std::int64_t distance_of(const Board& board, Totals& totals, bool is_planted) {
    const Judgement theme = judge_theme(board);
    if (theme.verdict == Verdict::not_a_word) {
      ++totals.words;
      totals.points += path_points(theme_->word, theme.path, board, rules_);
    }
    std::int64_t distance =
        miss(totals.words, words_wanted()) + miss(totals.points, wanted_.points);
    work_left_ -= cells() * (cells() <= 64 ? 1 : 8) + totals.words / 16;
    if (has_theme_word() && theme.path.empty()) distance += 4 * full_miss;
    if (!is_planted) distance += full_miss * std::ssize(missing_words(board));
    if (lacks_long_word(board)) distance += full_miss;
    distance += full_miss / 4 *
                (std::ssize(offensive_.found_on(board, excused_, deadline_)) +
                 std::ssize(excluded_.found_on(board, {}, deadline_)));
    if (wanted_.no_dead_tiles) {
      const auto [dead_tiles, effort] = use_of(board, theme);
      distance += (4 * full_miss / cells() + 1) * static_cast<std::int64_t>(dead_tiles);
      if (theme_ != nullptr) distance += miss(effort, theme_->effort);
      work_left_ -= 8 * cells();
    }
    return distance;
  }

  Judgement judge_theme(const Board& board) const {
    return has_theme_word() ? judge(to_utf8(theme_->word), board, counted_, rules_) : Judgement{};
  }

  KeyUse use_of(const Board& board, const Judgement& theme) {
    if (theme_ == nullptr) return {count_dead_tiles(board, counted_, rules_, deadline_)};
    solver_.solve(board, solution_);
    return use_of_key(board, solution_, theme);
  }

  /// The first word to include for which no choice of dice has the letters, or nothing.
  std::string word_beyond_dice() const {
    Random unused(0);
    for (const std::u32string& word : required_)
      if (!Planter(dice(), rules_.diagonals, unused).has_dice_for(word)) return to_utf8(word);
    return {};
  }

  bool lacks_long_word(const Board& board) {
    return long_solver_ && long_solver_->score(board, deadline_).words == 0;
  }

  std::vector<std::string> missing_words(const Board& board) const {
    std::vector<std::string> missing;
    for (const std::string& word : wanted_.include)
      if (const Judgement judged = judge(word, board, dictionary_, rules_);
          judged.verdict != Verdict::valid)
        missing.push_back(judged.word);
    return missing;
  }

  Roll nearest_roll() {
    const std::string why = nearest_->miss == 0 ? "" : shortfall();
    const bool is_late = nearest_->miss > 0 && deadline_.has_passed();
    return {nearest_->board, nearest_->totals, is_late ? "it was not searched in time" : why,
            !is_late};
  }

  std::string shortfall() {
    const auto& [board, totals, distance] = *nearest_;
    if (deadline_.has_passed()) return {};
    std::string text;
    const auto add = [&](const std::string& part) {
      text += (text.empty() ? "it has " : " and ") + part;
    };
    const std::string_view word = wanted_.common ? "common word" : "word";
    if (miss(totals.words, words_wanted()) > 0) add(figure(totals.words, word));
    if (miss(totals.points, wanted_.points) > 0) add(figure(totals.points, "point"));
    if (lacks_long_word(board))
      add(formatted("no {} of {}", word, figure(wanted_.longest, "letter")));
    for (const std::string& missing : missing_words(board)) add("no " + missing);
    const Judgement theme = judge_theme(board);
    if (has_theme_word() && theme.path.empty()) add("no " + theme.word);
    const auto [dead_tiles, effort] = wanted_.no_dead_tiles ? use_of(board, theme) : KeyUse{};
    if (dead_tiles > 0) add(counted(dead_tiles, "dead tile"));
    if (theme_ != nullptr && miss(effort, theme_->effort) > 0)
      add(formatted("difficulty {}", difficulty_of(effort, board.tile_count())));
    if (!offensive_.found_on(board, excused_).empty()) add("an offensive word");
    for (const std::string& excluded : excluded_on(board)) add(excluded);
    if (const std::string beyond = word_beyond_dice(); !beyond.empty())
      text +=
          dice().is_by_frequency()
              ? formatted("; the tray cannot hold {}", beyond)
              : formatted("; the dice lack the letters for {}, which the dice \"frequency\" have",
                          beyond);
    return text;
  }

  const Dice dice_;
  const Dictionary dictionary_;
  const Dictionary counted_;
  const Rules rules_;
  const Constraints wanted_;
  Solver solver_;
  Guard offensive_, excluded_;
  Solution solution_;
  std::optional<Solver> long_solver_;
  std::vector<std::u32string> required_;
  std::optional<std::vector<std::u32string>> long_words_;

  const Theme* theme_ = nullptr;
  std::vector<std::string> excused_;  ///< Offensive words inside those that are planted.
  Deadline deadline_;
  std::vector<Board> boards_;
  std::optional<Candidate> nearest_;
  std::int64_t work_left_ = 0;  ///< In cells searched, or their like.
};

}  // namespace boggle
