#include "game/board_picker.hpp"

#include "text/languages.hpp"
#include "text/quoting.hpp"

#include <algorithm>

namespace boggle {
namespace {

Dictionary common_words_or_all(const Dictionary& words) {
  try {
    return words.common_words();
  } catch (const Error&) {
    return words;
  }
}

}  // namespace

Board with_random_bonuses(const Board& board, Random random) {
  constexpr std::array<Bonus, 16> pattern{Bonus::double_word, Bonus::triple_letter,
                                          Bonus::double_letter, Bonus::triple_word,
                                          Bonus::double_letter};
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < board.tiles().size(); ++place)
    if (board.tiles()[place] != TileSet::hole) places.push_back(place);
  random.shuffle(std::span(places));
  std::vector<Bonus> bonuses(board.tiles().size());
  for (std::size_t i = 0; i < places.size(); ++i) bonuses[places[i]] = pattern[i % pattern.size()];
  return board.with_bonuses(std::move(bonuses));
}

Density density_named(std::string_view name) {
  const auto found = std::ranges::find(density_names, name);
  if (found == density_names.end())
    throw Error(in_quotes(name) + " is not one of sparse, normal, rich");
  return static_cast<Density>(found - density_names.begin());
}

BoardPicker::BoardPicker(const Dice& dice, const Dictionary& words, const Rules& rules)
    : has_bonuses_(!rules.letter_values.empty()) {
  constexpr std::size_t samples = 400;
  const Dictionary common = common_words_or_all(words);
  Solver solver(common, rules);
  std::vector<std::int64_t> counts(samples);
  for (std::size_t i = 0; i < samples; ++i) counts[i] = solver.score(dice.shake(0, i)).words;
  std::ranges::sort(counts);

  const auto at = [&](std::size_t percent) {
    return std::max<std::int64_t>(counts[samples * percent / 100], 1);
  };
  for (const Constraints::Range range :
       {Constraints::Range{at(20), at(40)}, {at(50), at(85)}, {at(97)}})
    rollers_.emplace_back(dice, common, rules, Constraints{.words = range});
}

Board BoardPicker::pick(Density density, std::uint64_t seed) {
  Roll roll = rollers_[static_cast<std::size_t>(density)].roll(seed);
  if (roll.totals.words == 0) throw Error("the dice can spell no word of this list");
  return has_bonuses_ ? with_random_bonuses(roll.board, Random(seed, 1)) : std::move(roll.board);
}

Dice usual_dice(const Dictionary& words, Size size, bool plain_q) {
  const Notation notation{words.folding(), plain_q, size};
  const auto [language, keep_accents] = words.folding();
  // The first languages' seeded boards go by the list's own letters.
  if (!facts_of(language).is_of_first_release() && !keep_accents)
    return Dice::by_frequency(size, Alphabet::of(language), notation);
  const auto usual = Dice::usual_set(language, size);
  // Retail dice are no use for a list in another script.
  const bool is_latin = words.alphabet().symbol(0) <= U'Z';
  return usual && is_latin ? Dice::named(*usual, notation)
                           : Dice::by_frequency(size, words.alphabet(), notation);
}

}  // namespace boggle
