#include "dictionary/spellings.hpp"

#include "text/letters.hpp"
#include "text/utf8.hpp"

#include <algorithm>

namespace boggle {
namespace {

struct SpellingReader {
  const Lexicon& lexicon;
  std::span<const Code> word;
  std::vector<std::string> found = {};
  std::string text = {};
  /// A forged graph could have any number of paths, and any bytes.
  int steps_left = most_spelling_labels;

  /// Along the word's own path, and each that leaves it.
  void follow_word() {
    const WordGraph& graph = lexicon.graph();
    StateId state = graph.root();
    for (std::size_t letters = 0;; state = graph.step(state, word[letters++])) {
      if (graph.letter_edges(state).size() < graph.edges(state).size()) {
        text.clear();
        for (const Code code : word.first(letters)) append_small(code);
        follow_text(state, letters);
      }
      if (letters == word.size()) return;
    }
  }

  void append_small(Code code) {
    append_utf8(text, to_lower_case(lexicon.alphabet.symbol(code), lexicon.folding.language));
  }

  void follow_text(StateId state, std::size_t letters) {
    const WordGraph& graph = lexicon.graph();
    const std::size_t size = text.size();
    for (const std::uint32_t edge : graph.edges(state)) {
      if (graph.labels[edge] < first_text) continue;
      if (graph.labels[edge] > first_text) text += static_cast<char>(graph.labels[edge]);
      follow(graph.targets[edge], letters, true);
      text.erase(size);
    }
  }

  void follow(StateId state, std::size_t letters, bool follows_text) {
    if (state == WordGraph::nowhere || --steps_left < 0) return;
    follow_text(state, letters);
    if (letters < word.size()) {
      if (!follows_text) append_small(word[letters]);
      follow(lexicon.graph().step(state, word[letters]), letters + 1, false);
    } else if (lexicon.graph().is_word(state) && lexicon.folding(text)) {
      found.push_back(text);
    }
  }
};

}  // namespace

void append_spelling(std::vector<Label>& labels, std::string_view spelling,
                     std::span<const Code> codes, Folding folding) {
  const std::u32string characters = composed(spelling);
  std::u32string letters;
  bool has_text = false;
  bool follows_text = false;
  for (const char32_t& character : characters) {
    letters.clear();
    fold_letter(character, folding, letters);
    if (letters.size() != 1 || character != to_lower_case(letters[0], folding.language) ||
        follows_text || (!has_text && &character == &characters.back())) {
      std::ranges::copy(to_utf8({&character, 1}), std::back_inserter(labels));
      has_text = true;
    }
    for (std::size_t i = 0; i < letters.size(); ++i) {
      if (i > 0) labels.push_back(first_text);
      labels.push_back(codes[i]);
    }
    codes = codes.subspan(letters.size());
    follows_text = letters.empty();
  }
}

std::vector<std::string> spellings_of(std::u32string_view word, const Lexicon& lexicon) {
  std::array<Code, limits::word_letters> codes;
  if (word.size() > codes.size()) return {};
  for (std::size_t i = 0; i < word.size(); ++i) {
    const std::optional<unsigned> code = lexicon.alphabet.code(word[i]);
    if (!code) return {};
    codes[i] = static_cast<Code>(*code);
  }
  SpellingReader reader{lexicon, std::span(codes).first(word.size())};
  reader.follow_word();
  std::ranges::sort(reader.found);
  return std::move(reader.found);
}

}  // namespace boggle
