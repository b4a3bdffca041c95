#include "dictionary/entries.hpp"

#include "dictionary/trie_builder.hpp"

#include <utility>

namespace boggle {

std::vector<SpelledWord> entries_of(const Dictionary& dictionary,
                                    const std::function<bool(std::string_view, int)>& keep) {
  std::vector<SpelledWord> entries;
  dictionary.for_each([&](std::string_view word, int rarity) {
    if (!keep(word, rarity)) return;
    std::vector<std::string> forms = dictionary.spellings(word);
    if (forms.empty()) entries.push_back({std::string(word), static_cast<std::uint8_t>(rarity)});
    for (std::string& form : forms)
      entries.push_back({std::move(form), static_cast<std::uint8_t>(rarity)});
  });
  return entries;
}

std::shared_ptr<const Trie> trie_of(std::span<const SpelledWord> entries, Folding folding,
                                    std::string_view notices) {
  TrieBuilder builder(folding, entries.size());
  for (const auto& [spelling, rarity] : entries) builder.add(spelling, rarity);
  return std::move(builder).build(notices);
}

Dictionary Dictionary::subset(const std::function<bool(std::string_view, int)>& keep) const {
  const std::vector<SpelledWord> entries = entries_of(*this, keep);
  if (entries.empty()) throw Error("none of the list's words is left");
  return Dictionary(trie_of(entries, folding(), notices()));
}

Dictionary Dictionary::common_words() const {
  return subset([](std::string_view, int its_rarity) { return its_rarity <= common_rarity; });
}

}  // namespace boggle
