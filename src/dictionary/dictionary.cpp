// The questions that a `Dictionary` answers.

#include <boggle/dictionary.hpp>

#include "dictionary/spellings.hpp"
#include "text/letters.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <utility>

namespace boggle {
namespace {

std::optional<Dictionary::Cursor> find(const Dictionary& dictionary, std::string_view spelling) {
  std::u32string tiles;
  if (!fold(spelling, dictionary.folding(), tiles)) return std::nullopt;
  return dictionary.cursor().step(tiles);
}

template <class Visit>
void visit_words(const WordGraph& graph, const Alphabet& alphabet, StateId state,
                 std::string& prefix, const Visit& visit) {
  if (graph.is_word(state)) visit(prefix, graph.rarities[state]);
  for (const std::size_t size = prefix.size();
       const std::uint32_t edge : graph.letter_edges(state)) {
    append_utf8(prefix, alphabet.symbol(graph.labels[edge]));
    visit_words(graph, alphabet, graph.targets[edge], prefix, visit);
    prefix.erase(size);
  }
}

}  // namespace

std::optional<Dictionary::Cursor> Dictionary::Cursor::step(char32_t letter) const {
  const std::optional<unsigned> code = lexicon_->alphabet.code(letter);
  const StateId next =
      code ? lexicon_->graph().step(state_, static_cast<Code>(*code)) : WordGraph::nowhere;
  if (next == WordGraph::nowhere) return std::nullopt;
  return Cursor(lexicon_, next);
}

std::optional<Dictionary::Cursor> Dictionary::Cursor::step(std::u32string_view letters) const {
  std::optional<Cursor> cursor = *this;
  for (std::size_t at = 0; cursor && at < letters.size(); ++at) cursor = cursor->step(letters[at]);
  return cursor;
}

std::optional<Dictionary::Cursor> Dictionary::Cursor::step(std::string_view utf8_letters) const {
  return step(to_utf32(utf8_letters));
}

bool Dictionary::Cursor::is_word() const { return lexicon_->graph().is_word(state_); }

Dictionary::Dictionary(std::shared_ptr<const Lexicon> lexicon) : lexicon_(std::move(lexicon)) {}

Dictionary::Cursor Dictionary::cursor() const { return {lexicon_.get(), lexicon_->graph().root()}; }

bool Dictionary::contains(std::string_view word) const {
  const auto cursor = find(*this, word);
  return cursor && cursor->is_word();
}

bool Dictionary::has_prefix(std::string_view prefix) const {
  return find(*this, prefix).has_value();
}

std::optional<int> Dictionary::rarity(std::string_view word) const {
  std::u32string tiles;
  const auto found = fold(word, folding(), tiles) ? cursor().step(tiles) : std::nullopt;
  if (!found || !found->is_word()) return std::nullopt;
  return lexicon_->rarity(found->state_, to_utf8(tiles));
}

std::vector<std::string> Dictionary::spellings(std::string_view word) const {
  std::u32string tiles;
  return fold(word, folding(), tiles) ? spellings_of(tiles, *lexicon_) : std::vector<std::string>();
}

void Dictionary::for_each(const std::function<void(std::string_view, int)>& visit) const {
  std::string prefix;
  const WordGraph& graph = lexicon_->whole_graph();
  visit_words(graph, alphabet(), graph.root(), prefix, visit);
}

std::size_t Dictionary::size() const { return lexicon_->size().words; }
int Dictionary::longest_word() const { return lexicon_->size().longest_word; }
Folding Dictionary::folding() const { return lexicon_->folding; }
const Alphabet& Dictionary::alphabet() const { return lexicon_->alphabet; }
std::string_view Dictionary::notices() const { return lexicon_->notices; }

}  // namespace boggle
