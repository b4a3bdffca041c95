#include <boggle/puzzle.hpp>

#include "dictionary/editing.hpp"
#include "generate/roll_search.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace boggle {
namespace {

Dictionary required_words(const Dictionary& words, const Rules& rules, int rarest) {
  try {
    return up_to_rarity(words, rarest).subset([&](std::string_view word, int) {
      return rules.is_long_enough(static_cast<int>(to_utf32(word).size()));
    });
  } catch (const Error&) {
    throw Error(formatted("the list has no word of {} letters or more with a rarity up to {}",
                          rules.min_length, rarest));
  }
}

Constraints for_puzzles(const PuzzleOptions& options) {
  Constraints wanted = options.constraints;
  wanted.no_dead_tiles = wanted.common = true;
  wanted.inoffensive = !options.allow_offensive;
  return wanted;
}

bool is_unbounded(Constraints::Range range) {
  return range.least == 0 && range.most == Constraints::Range().most;
}

}  // namespace

class PuzzleMaker::Search {
public:
  Search(const Dictionary& words, const Rules& rules, const PuzzleOptions& options)
      : words_(words),
        rules_(rules),
        options_(options),
        required_(required_words(words, rules, options.rarity)),
        dice_(options.dice.value_or(free_letters(options.plain_q || rules.plain_q))),
        dice_with_plain_q_(options.dice.value_or(free_letters(true))),
        search_(dice_, words, rules, for_puzzles(options), {}, required_),
        solver_(words, rules, {.may_index = false}) {
    if (dice_.size().cell_count() > 64)
      throw Error(ErrorCode::past_limit, "a puzzle has up to 64 tiles");
  }

  RollSearch::Theme theme_of(std::string_view typed) {
    if (typed.empty()) return {{}, dice_, {}, 0};
    std::u32string spelled = to_utf32(typed);
    std::erase_if(spelled, [](char32_t c) { return std::u32string_view(U" -'’").find(c) != npos; });
    std::u32string word;
    const auto refuse = [&](std::string_view why) {
      throw Error(formatted("the theme {} {}", in_quotes(typed), why));
    };
    if (!fold(to_utf8(spelled), words_.folding(), word)) refuse("is not all letters");
    if (!rules_.is_long_enough(static_cast<int>(word.size())))
      refuse(formatted("has fewer than {} letters", rules_.min_length));

    Random unused(0);
    const bool suits_qu = Planter(dice_, true, unused).has_dice_for(word);
    if (!suits_qu && !Planter(dice_with_plain_q_, true, unused).has_dice_for(word))
      refuse(word.size() > dice_.size().cell_count()
                 ? formatted("has {} letters, and the board {} tiles", word.size(),
                             dice_.size().cell_count())
             : options_.dice ? "has letters that these dice cannot show"
                             : "has a letter that no word of the list has");
    search_.check_inoffensive(word);
    return {word, suits_qu ? dice_ : dice_with_plain_q_, {}, 0};
  }

  Puzzle make(std::uint64_t seed, std::uint64_t number, std::string_view typed,
              const Deadline& deadline) {
    RollSearch::Theme theme = theme_of(typed);
    const auto roll_with = [&](Constraints::Range words, std::int64_t work) {
      theme.words = words;
      theme.work = work;
      return search_.roll(seed, number, deadline, &theme);
    };
    const Constraints& wanted = options_.constraints;
    if (is_unbounded(wanted.words) && is_unbounded(wanted.points)) {
      const auto tiles = static_cast<std::int64_t>(dice_.size().cell_count());
      // Only an aim: a long theme, or a short list, may leave no way to meet it.
      if (const Roll roll = roll_with({3 * tiles / 2, 4 * tiles}, RollSearch::usual_work / 10);
          roll.is_match() || !roll.complete)
        return puzzle_of(roll, theme.word);
    }
    return puzzle_of(roll_with(wanted.words, RollSearch::usual_work), theme.word);
  }

private:
  Dice free_letters(bool plain_q) const {
    return Dice::by_frequency(options_.size, words_.alphabet(), {words_.folding(), plain_q});
  }

  Puzzle puzzle_of(const Roll& roll, const std::u32string& theme) {
    Puzzle puzzle{roll.board, to_utf8(theme), {}, {}, roll.shortfall, roll.complete};
    if (!roll.is_match()) return puzzle;
    const Solution solution = solver_.solve(roll.board);
    for (const FoundWord& word : solution.words())
      if (word.text != puzzle.theme)
        (word.rarity <= options_.rarity ? puzzle.required : puzzle.bonus)
            .push_back({std::string(word.text), word.points, {word.path.begin(), word.path.end()}});
    if (theme.empty()) return puzzle;
    const std::vector<Cell> path = judge(puzzle.theme, roll.board, words_, rules_).path;
    puzzle.required.insert(
        std::ranges::lower_bound(puzzle.required, puzzle.theme, {}, &PuzzleWord::text),
        {puzzle.theme, path_points(theme, path, roll.board, rules_), path});
    return puzzle;
  }

  const Dictionary words_;
  const Rules rules_;
  const PuzzleOptions options_;
  const Dictionary required_;
  const Dice dice_;
  const Dice dice_with_plain_q_;
  RollSearch search_;
  Solver solver_;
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
  return search_->make(seed, number, theme, deadline);
}

}  // namespace boggle
