#include "dictionary/editing.hpp"

#include "dictionary/directions.hpp"
#include "dictionary/lexicon_builder.hpp"
#include "text/strings.hpp"

#include <utility>

namespace boggle {
namespace {

struct SpelledWord {
  std::string spelling;
  std::uint8_t rarity;
};

bool every_word(std::string_view /*word*/, int /*rarity*/) { return true; }

/// Each spelling of the words that `keep` wants.
std::vector<SpelledWord> entries_of(const Dictionary& dictionary,
                                    const std::function<bool(std::string_view, int)>& keep) {
  const bool has_spellings = std::ranges::max(Lexicon::of(dictionary).graph().labels) >= first_text;
  std::vector<SpelledWord> entries;
  dictionary.for_each([&](std::string_view word, int rarity) {
    if (!keep(word, rarity)) return;
    auto forms = has_spellings ? dictionary.spellings(word) : std::vector<std::string>();
    if (forms.empty()) entries.push_back({std::string(word), static_cast<std::uint8_t>(rarity)});
    for (std::string& form : forms)
      entries.push_back({std::move(form), static_cast<std::uint8_t>(rarity)});
  });
  return entries;
}

Dictionary dictionary_of(std::span<const SpelledWord> entries, Folding folding,
                         std::string_view notices) {
  if (entries.empty()) throw Error("none of the list's words is left");
  LexiconBuilder builder(folding, entries.size());
  for (const auto& [spelling, rarity] : entries) builder.add(spelling, rarity);
  return builder.build(notices);
}

}  // namespace

std::u32string letters_of(const Alphabet& alphabet) {
  std::u32string letters;
  for (const Alphabet::Letter letter : alphabet.letters()) letters += letter.symbol;
  return letters;
}

Dictionary union_of(const Dictionary& a, const Dictionary& b) {
  std::vector<SpelledWord> entries = entries_of(a, every_word);
  std::ranges::move(entries_of(b, every_word), std::back_inserter(entries));
  return with_notices(dictionary_of(entries, a.folding(), a.notices()), b.notices());
}

Dictionary with_accents(const Dictionary& words) {
  if (words.folding().keep_accents) return words;
  return with_letter_counts(dictionary_of(entries_of(words, every_word),
                                          {words.folding().language, true}, words.notices()),
                            words.alphabet());
}

Dictionary with_rarities(const Dictionary& words, const Dictionary& rated) {
  Lexicon lexicon = Lexicon::of(words);
  lexicon.rate_by(rated);
  return with_notices(std::move(lexicon).as_dictionary(), rated.notices());
}

Dictionary up_to_rarity(const Dictionary& words, int most) {
  Lexicon lexicon = Lexicon::of(words);
  lexicon.set_graph(edited(lexicon.whole_graph(), RarityLimit{most}, 0));
  // This counts the letters again.
  return std::move(lexicon).as_dictionary().subset(every_word);
}

Dictionary with_letter_counts(const Dictionary& words, const Alphabet& alphabet) {
  if (letters_of(words.alphabet()) != letters_of(alphabet)) return words;
  Lexicon lexicon = Lexicon::of(words);
  lexicon.alphabet = alphabet;
  return std::move(lexicon).as_dictionary();
}

Dictionary with_notices(const Dictionary& words, std::string_view notices) {
  if (words.notices().find(notices) != npos) return words;
  Lexicon lexicon = Lexicon::of(words);
  lexicon.notices.append(lexicon.notices.empty() ? "" : "\n").append(notices);
  return std::move(lexicon).as_dictionary();
}

Dictionary with_directions(const Dictionary& words) {
  Lexicon lexicon = Lexicon::of(words);
  if (!lexicon.directions.empty()) return words;
  TrieBuilder builder(lexicon);
  lexicon.directions = choose_directions(lexicon, builder);
  return std::move(lexicon).as_dictionary();
}

Dictionary Dictionary::subset(const std::function<bool(std::string_view, int)>& keep) const {
  return dictionary_of(entries_of(*this, keep), folding(), notices());
}

Dictionary Dictionary::common_words() const { return up_to_rarity(*this, common_rarity); }

}  // namespace boggle
