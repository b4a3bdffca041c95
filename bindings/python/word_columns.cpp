#include "word_columns.hpp"

#include "dictionary/index.hpp"

namespace boggle::python {

std::uint32_t WordColumns::number_of(const FoundWord& word) {
  const auto [entry, is_new] = by_text_.try_emplace(std::string(word.text), words_.size());
  if (is_new) words_.push_back({entry->first, word.letters, word.rarity});
  return entry->second;
}

void WordColumns::add(const Solution& solution) {
  const std::span<const FoundWord> words = solution.words();
  const std::size_t first = numbers_.size();
  counts_.push_back(static_cast<std::uint32_t>(words.size()));
  numbers_.resize(first + words.size());
  points_.resize(first + words.size());

  // Both tries lay out their text alike.
  std::string_view text;
  for (const Index::Kind kind : {Index::forward, Index::two_way})
    if (const Trie* const trie = Lexicon::of(dictionary_).index->if_ready(kind);
        trie != nullptr && !words.empty() &&
        std::bit_cast<std::uintptr_t>(words[0].text.data()) -
                std::bit_cast<std::uintptr_t>(trie->text.data()) <
            trie->text.size())
      text = trie->text;
  by_end_.resize(std::max(by_end_.size(), text.size() + 1));

  for (std::size_t at = first; const FoundWord& word : words) {
    std::uint32_t unknown = 0;
    std::uint32_t& known =
        text.empty()
            ? unknown
            : by_end_[static_cast<std::size_t>(word.text.data() - text.data()) + word.text.size()];
    if (known == 0) known = number_of(word) + 1;
    numbers_[at] = known - 1;
    points_[at++] = static_cast<std::uint32_t>(word.points);
  }
}

py::tuple WordColumns::as_tuple() const {
  py::list texts;
  std::vector<std::uint32_t> letters;
  std::vector<std::uint32_t> rarities;
  for (const Word& word : words_) {
    texts.append(word.text);
    letters.push_back(static_cast<std::uint32_t>(word.letters));
    rarities.push_back(static_cast<std::uint32_t>(word.rarity));
  }
  const auto bytes_of = [](std::span<const std::uint32_t> numbers) {
    return py::bytes(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
  };
  return py::make_tuple(texts, bytes_of(letters), bytes_of(rarities), bytes_of(counts_),
                        bytes_of(numbers_), bytes_of(points_));
}

}  // namespace boggle::python
