#include <boggle/dictionary.hpp>

#include "dictionary/trie_builder.hpp"

#include <utility>

namespace boggle {

Dictionary Dictionary::subset(const std::function<bool(std::string_view, int)>& keep) const {
  std::vector<std::pair<std::string, int>> entries;
  for_each([&](std::string_view word, int its_rarity) {
    if (!keep(word, its_rarity)) return;
    std::vector<std::string> forms = spellings(word);
    if (forms.empty()) entries.emplace_back(word, its_rarity);
    for (std::string& form : forms) entries.emplace_back(std::move(form), its_rarity);
  });
  if (entries.empty()) throw Error("none of the list's words is left");

  TrieBuilder builder(folding(), entries.size());
  for (const auto& [form, its_rarity] : entries)
    builder.add(form, static_cast<std::uint8_t>(its_rarity));
  return Dictionary(std::move(builder).build(notices()));
}

Dictionary Dictionary::common_words() const {
  return subset([](std::string_view, int its_rarity) { return its_rarity <= common_rarity; });
}

}  // namespace boggle
