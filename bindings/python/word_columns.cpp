#include "word_columns.hpp"

#include "dictionary/index.hpp"

namespace boggle::python {

std::uint32_t WordColumns::add_word(const FoundWord& word, std::string_view lasting_text) {
  words_.push_back({lasting_text, word.points, static_cast<std::int16_t>(word.letters),
                    static_cast<std::int16_t>(word.rarity)});
  return static_cast<std::uint32_t>(words_.size() - 1);
}

std::uint32_t WordColumns::number_of(const FoundWord& word) {
  const auto [entry, is_new] = by_text_and_points_.try_emplace(
      std::string(word.text) + std::to_string(word.points), words_.size());
  if (is_new) add_word(word, std::string_view(entry->first).substr(0, word.text.size()));
  return entry->second;
}

/// Empty if the word points into no trie. Both lay out their text alike.
std::string_view WordColumns::index_text_with(const FoundWord& word) const {
  for (const Index::Kind kind : {Index::forward, Index::two_way})
    if (const Trie* const trie = Lexicon::of(dictionary_).index->if_ready(kind);
        trie != nullptr && !std::less()(word.text.data(), trie->text.data()) &&
        std::less()(word.text.data(), trie->text.data() + trie->text.size()))
      return trie->text;
  return {};
}

void WordColumns::add(const Board& board, const Solution& solution) {
  const std::span<const FoundWord> words = solution.words();
  counts_.push_back(words.size());
  const std::string_view text =
      words.empty() || board.has_bonuses() ? "" : index_text_with(words[0]);
  if (text.empty()) {
    for (const FoundWord& word : words) numbers_.push_back(number_of(word));
    return;
  }
  by_end_.resize(text.size() + 1);
  const auto entry_of = [&](const FoundWord& word) {
    return by_end_.data() + (word.text.data() - text.data()) + word.text.size();
  };
  for (const FoundWord& word : words) __builtin_prefetch(entry_of(word));
  for (const FoundWord& word : words) {
    std::uint32_t& known = *entry_of(word);
    if (known == 0) known = add_word(word, word.text) + 1;
    numbers_.push_back(known - 1);
  }
}

py::dict WordColumns::fill(const py::function& make) const {
  const py::dict columns = make(numbers_.size());
  const auto start_of = [&](const char* name) {
    return py::buffer(columns[name]).request(true).ptr;
  };
  auto* boards = static_cast<std::int32_t*>(start_of("board"));
  for (std::int32_t board = 0; const std::size_t count : counts_)
    boards = std::fill_n(boards, count, board++);

  std::vector<py::str> strings;
  strings.reserve(words_.size());
  for (const Word& word : words_) strings.emplace_back(word.text);
  auto* texts = static_cast<PyObject**>(start_of("word"));
  auto* letters = static_cast<std::int16_t*>(start_of("letters"));
  auto* points = static_cast<std::int32_t*>(start_of("points"));
  auto* rarities = static_cast<std::int16_t*>(start_of("rarity"));
  // A loop of its own is short enough for many strings' cache misses to overlap.
  std::for_each(texts, texts + numbers_.size(), [](PyObject* none) { Py_XDECREF(none); });
  for (const std::uint32_t number : numbers_) *texts++ = strings[number].ptr();
  std::for_each(texts - numbers_.size(), texts, [](PyObject* text) { Py_INCREF(text); });
  for (const std::uint32_t number : numbers_) {
    *letters++ = words_[number].letters;
    *points++ = words_[number].points;
    *rarities++ = words_[number].rarity;
  }
  return columns;
}

}  // namespace boggle::python
