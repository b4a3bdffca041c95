#include <boggle/puzzle.hpp>

#include "generate/puzzle_board.hpp"
#include "generate/puzzle_words.hpp"
#include "generate/roll_search.hpp"
#include "text/date.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

#include <boggle/notation.hpp>

namespace boggle {
namespace {

Constraints for_puzzles(const PuzzleOptions& options, bool is_edited) {
  Constraints wanted = options.constraints;
  wanted.no_dead_tiles = wanted.common = true;
  wanted.inoffensive = !options.allow_offensive;
  if (!is_edited) wanted.exclude.clear();
  return wanted;
}

bool is_unbounded(Constraints::Range range) {
  return range.least == 0 && range.most == Constraints::Range().most;
}

std::string as_one_word(std::string_view theme) {
  std::u32string letters = to_utf32(theme);
  std::erase_if(letters, [](char32_t c) { return std::u32string_view(U" -'’").find(c) != npos; });
  return to_utf8(letters);
}

/// Far from the numbers of places, so that no day shares a board with one.
std::uint64_t number_of(const std::string& date) {
  return UINT64_MAX / 2 - static_cast<std::uint64_t>(parse_day(date).time_since_epoch().count());
}

}  // namespace

class PuzzleMaker::Search {
public:
  Search(const Dictionary& list, const Rules& rules, const PuzzleOptions& options)
      : list_(list),
        rules_(rules),
        options_(options),
        words_(list, rules, options),
        dice_(options.dice.value_or(free_letters(options.plain_q || rules.plain_q))),
        dice_with_plain_q_(options.dice.value_or(free_letters(true))),
        search_(dice_, list, rules, for_puzzles(options, true), {}, words_.required()) {
    check_puzzle_size(dice_.size());
    if (options.shape && options.shape->size() != dice_.size())
      throw Error("the shape is not of the size of the dice's tray");
    if (tiles() == 0) throw Error("the shape has only holes");
    if (options.demoted.size() + options.required.size() + options.constraints.exclude.size() > 0)
      unedited_search_.emplace(dice_, list, rules, for_puzzles(options, false), SolverOptions{},
                               words_.usual());
  }

  RollSearch::Theme theme_of(std::string_view typed) {
    const std::u32string word = letters_of_theme(typed);
    const auto can_hold = [&](const Dice& dice) {
      Random unused(0);
      return Planter(dice, true, unused, shape()).has_dice_for(word);
    };
    const bool suits_qu = can_hold(dice_);
    if (!suits_qu && !can_hold(dice_with_plain_q_))
      refuse_theme(typed,
                   word.size() > tiles()
                       ? formatted("has {} letters, and the board {} tiles", word.size(), tiles())
                   : options_.dice ? "has letters that these dice cannot show"
                                   : "has a letter that no word of the list has");
    return {word, suits_qu ? dice_ : dice_with_plain_q_, shape(), options_.constraints.words, {}};
  }

  Puzzle make(const PuzzlePlan& plan, std::uint64_t seed, std::uint64_t number,
              const Deadline& deadline) {
    if (plan.difficulty < 0 || plan.difficulty > Puzzle::hardest)
      throw Error(formatted("a difficulty is from 1 to {}", Puzzle::hardest));
    Random random(seed, plan.date.empty() ? number : number_of(plan.date));
    Puzzle puzzle = plan.board ? of_own_board(plan) : rolled(plan, random, deadline);
    std::tie(puzzle.date, puzzle.title) = std::tie(plan.date, plan.title);
    return puzzle;
  }

private:
  const Board* shape() const { return options_.shape ? &*options_.shape : nullptr; }
  std::size_t tiles() const {
    return options_.shape ? options_.shape->tile_count() : dice_.size().cell_count();
  }

  Dice free_letters(bool plain_q) const {
    return Dice::by_frequency(options_.shape ? options_.shape->size() : options_.size,
                              list_.alphabet(), {list_.folding(), plain_q});
  }

  [[noreturn]] static void refuse_theme(std::string_view typed, std::string_view why) {
    throw Error(formatted("the theme {} {}", in_quotes(typed), why));
  }

  std::u32string letters_of_theme(std::string_view typed) {
    std::u32string word;
    if (typed.empty()) return word;
    if (!fold(as_one_word(typed), list_.folding(), word)) refuse_theme(typed, "is not all letters");
    if (!rules_.is_long_enough(static_cast<int>(word.size())))
      refuse_theme(typed, formatted("has fewer than {} letters", rules_.min_length));
    search_.check_allowed(word);
    return word;
  }

  /// It first aims at a good number of words, or at the middle of the difficulty, so that an edit
  /// seldom changes that, and the hardest are no chore. A long theme, or a short list, may leave no
  /// way to meet the aim.
  Roll roll(RollSearch& search, const RollSearch::Theme& order, Random& random,
            const Deadline& deadline) const {
    const auto count = static_cast<std::int64_t>(tiles());
    RollSearch::Theme aim = order;
    aim.work /= 10;
    if (!is_unbounded(order.effort))
      aim.effort = {order.effort.least + count, std::min(order.effort.most - count, 50 * count)};
    else if (is_unbounded(order.words) && is_unbounded(options_.constraints.points))
      aim.words = {3 * count / 2, 4 * count};
    const Roll aimed = search.roll(random, deadline, &aim);
    return aimed.is_match() || !aimed.complete ? aimed : search.roll(random, deadline, &order);
  }

  /// The boards come from a search that knows nothing of the editor's lists, so an edit changes
  /// only those that it spoils. Lists that spoil nearly all must steer the search.
  Roll roll_despite_edits(const RollSearch::Theme& order, Random& random, const Deadline& deadline,
                          Notes& notes) {
    for (int tries = 0; unedited_search_ && tries < 30; ++tries) {
      const Roll unedited = roll(*unedited_search_, order, random, deadline);
      if (!unedited.is_match()) break;
      if (Roll kept = search_.assess_one(unedited.board, deadline, &order); kept.is_match())
        return kept;
      if (tries == 0)
        notes.emplace_back(
            formatted("your lists of words rule out {}, so this board takes its place",
                      to_string(unedited.board)));
    }
    return roll(search_, order, random, deadline);
  }

  Puzzle rolled(const PuzzlePlan& plan, Random& random, const Deadline& deadline) {
    RollSearch::Theme order = theme_of(plan.theme);
    order.effort = efforts_of(plan.difficulty, tiles());
    Notes notes;
    const Roll found = roll_despite_edits(order, random, deadline, notes);
    if (!found.is_match())
      return {found.board, to_utf8(order.word), {}, {}, found.shortfall, found.complete};
    Puzzle puzzle = words_.puzzle_of(found.board, as_one_word(plan.theme));
    puzzle.notes.insert(puzzle.notes.end(), notes.begin(), notes.end());
    return puzzle;
  }

  Puzzle of_own_board(const PuzzlePlan& plan) {
    const Board& board = *plan.board;
    check_puzzle_board(board);
    if (const auto blocked = search_.excluded_on(board); !blocked.empty())
      throw Error(formatted("the board has {}, which is blocked", blocked[0]));
    const std::string theme = to_utf8(letters_of_theme(plan.theme));
    if (!theme.empty() && judge(theme, board, list_, rules_).path.empty())
      refuse_theme(plan.theme, "is not on the board");

    Puzzle puzzle = words_.puzzle_of(board, as_one_word(plan.theme));
    if (puzzle.required.empty()) throw Error("the board has no word to require");
    if (const auto offensive = search_.offensive_on(board); !offensive.empty())
      puzzle.notes.emplace_back(
          formatted("the board spells {}, which no list will show", joined(offensive, ", ")));
    if (plan.difficulty != 0 && plan.difficulty != puzzle.difficulty)
      puzzle.notes.emplace_back(
          formatted("the board's difficulty is {}, not {}", puzzle.difficulty, plan.difficulty));
    return puzzle;
  }

  const Dictionary list_;
  const Rules rules_;
  const PuzzleOptions options_;
  PuzzleWords words_;
  const Dice dice_;
  const Dice dice_with_plain_q_;
  RollSearch search_;
  std::optional<RollSearch> unedited_search_;
};

PuzzleMaker::PuzzleMaker(const Dictionary& dictionary, const Rules& rules,
                         const PuzzleOptions& options)
    : search_(std::make_unique<Search>(dictionary, rules, options)) {}

PuzzleMaker::~PuzzleMaker() = default;
PuzzleMaker::PuzzleMaker(PuzzleMaker&& other) noexcept = default;
PuzzleMaker& PuzzleMaker::operator=(PuzzleMaker&& other) noexcept = default;

void PuzzleMaker::check_theme(std::string_view theme) { search_->theme_of(theme); }

Puzzle PuzzleMaker::make(std::uint64_t seed, std::uint64_t number, std::string_view theme,
                         const Deadline& deadline) {
  return make({.theme = std::string(theme)}, seed, number, deadline);
}

Puzzle PuzzleMaker::make(const PuzzlePlan& plan, std::uint64_t seed, std::uint64_t number,
                         const Deadline& deadline) {
  return search_->make(plan, seed, number, deadline);
}

}  // namespace boggle
