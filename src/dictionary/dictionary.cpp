// The questions that a `Dictionary` answers.

#include <boggle/dictionary.hpp>

#include "dictionary/trie.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"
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
void visit_words(const Trie& trie, NodeId node, std::string& prefix, const Visit& visit) {
  if (trie.nodes[node].is_word()) visit(prefix, trie.rarities[node]);
  const std::size_t size = prefix.size();
  for (LetterSet letters = trie.letters(node); letters != 0; prefix.resize(size)) {
    const unsigned code = take_lowest(letters);
    append_utf8(prefix, trie.alphabet.symbol(code));
    visit_words(trie, trie.child(node, code), prefix, visit);
  }
}

}  // namespace

std::optional<Dictionary::Cursor> Dictionary::Cursor::step(char32_t letter) const {
  const std::optional<unsigned> code = trie_->alphabet.code(letter);
  if (!code || !trie_->has_child(node_, *code)) return std::nullopt;
  return Cursor(trie_, trie_->child(node_, *code));
}

std::optional<Dictionary::Cursor> Dictionary::Cursor::step(std::u32string_view letters) const {
  std::optional<Cursor> cursor = *this;
  for (std::size_t at = 0; cursor && at < letters.size(); ++at) cursor = cursor->step(letters[at]);
  return cursor;
}

std::optional<Dictionary::Cursor> Dictionary::Cursor::step(std::string_view utf8_letters) const {
  return step(to_utf32(utf8_letters));
}

bool Dictionary::Cursor::is_word() const { return trie_->nodes[node_].is_word(); }

Dictionary::Dictionary(std::shared_ptr<const Trie> trie) : trie_(std::move(trie)) {}

Dictionary::Cursor Dictionary::cursor() const { return {trie_.get(), Trie::root}; }

bool Dictionary::contains(std::string_view word) const {
  const auto cursor = find(*this, word);
  return cursor && cursor->is_word();
}

bool Dictionary::has_prefix(std::string_view prefix) const {
  return find(*this, prefix).has_value();
}

std::optional<int> Dictionary::rarity(std::string_view word) const {
  const auto cursor = find(*this, word);
  if (!cursor || !cursor->is_word()) return std::nullopt;
  return trie_->rarities[cursor->node_];
}

std::vector<std::string> Dictionary::spellings(std::string_view word) const {
  const auto all = trie_->spellings;
  const auto cursor = all.empty() ? std::nullopt : find(*this, word);
  if (!cursor) return {};
  const auto found = std::ranges::lower_bound(all, cursor->node_, {}, &Spellings::word);
  if (found == all.end() || found->word != cursor->node_) return {};

  const std::size_t start = found == all.begin() ? 0 : std::prev(found)->end;
  std::string_view text = trie_->spelling_text.substr(start, found->end - start);
  std::vector<std::string> result;
  while (!text.empty()) result.emplace_back(take_until(text, ' '));
  return result;
}

void Dictionary::for_each(const std::function<void(std::string_view, int)>& visit) const {
  std::string prefix;
  visit_words(*trie_, Trie::root, prefix, visit);
}

std::size_t Dictionary::size() const { return trie_->words; }
int Dictionary::longest_word() const { return trie_->longest_word; }
Folding Dictionary::folding() const { return trie_->folding; }
const Alphabet& Dictionary::alphabet() const { return trie_->alphabet; }
std::string_view Dictionary::notices() const { return trie_->notices; }

}  // namespace boggle
