#include "dictionary/lexicon_builder.hpp"

#include "dictionary/radix_sort.hpp"
#include "dictionary/rarity.hpp"
#include "dictionary/spellings.hpp"
#include "dictionary/trie_builder.hpp"
#include "text/format.hpp"
#include "text/languages.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <boggle/error.hpp>
#include <boggle/limits.hpp>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

namespace boggle {
namespace {

constexpr std::size_t ascii_letters = 26;

}  // namespace

TooManyLetters::TooManyLetters()
    : Error(ErrorCode::past_limit, formatted("the words are past the limit of {} different letters",
                                             limits::alphabet_letters)) {}

LexiconBuilder::LexiconBuilder(Folding folding, std::size_t words, std::size_t bytes,
                               Prefault prefault)
    : folding_(folding),
      prefault_(prefault),
      symbols_(U"ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
      takes_all_ascii_(has_plain_ascii(folding.language)) {
  reserve_to_fill(entries_, words, prefault);
  reserve_to_fill(codes_, bytes + 4096, prefault);
}

void LexiconBuilder::allow_only(std::u32string letters) {
  allowed_ = std::move(letters);
  takes_all_ascii_ &=
      std::u32string_view(symbols_).substr(0, ascii_letters).find_first_not_of(allowed_) == npos;
}

bool LexiconBuilder::add(std::string_view spelling, std::uint8_t rarity) {
  const std::size_t first = code_count_;
  bool respelled = false;
  if (!(takes_all_ascii_ && add_ascii(spelling)) && !add_known(spelling, respelled) &&
      !add_folded(spelling, respelled))
    return false;
  const std::size_t length = code_count_ - first;
  if (length == 0) return false;

  if (length > limits::word_letters || spelling.size() > most_spelling_bytes)
    throw Error(ErrorCode::past_limit, formatted("{} is past the limit of {} letters for a word",
                                                 in_quotes(spelling), limits::word_letters));
  if (rarity == 0) rarity = rarity_by_length(length);
  is_rated_by_length_ = is_rated_by_length_ && rarity == rarity_by_length(length);
  add_entry(spelling, first, length, rarity, respelled);
  return true;
}

void LexiconBuilder::add_entry(std::string_view spelling, std::size_t first, std::size_t length,
                               std::uint8_t rarity, bool respelled) {
  static_assert(most_spelling_labels < 1 << 13 && most_spelling_bytes < 1 << 11);
  entries_.push_back({spelling.data(), static_cast<std::uint32_t>(first) & INT32_MAX,
                      respelled ? 1U : 0U, static_cast<std::uint32_t>(length) % (1 << 13),
                      static_cast<std::uint32_t>(spelling.size()) % (1 << 11), rarity});
}

bool LexiconBuilder::add_ascii(std::string_view spelling) {
  Code* to = room_for(spelling.size());
  // The early exit keeps the loop scalar, which is quicker for so few letters.
  for (const char c : spelling) {
    const unsigned index = ascii_letter_index(c);
    if (index >= ascii_letters) return false;
    *to++ = static_cast<Code>(index);
  }
  code_count_ += spelling.size();
  return true;
}

Code* LexiconBuilder::room_for(std::size_t codes) {
  if (codes_.size() < code_count_ + codes) codes_.resize(code_count_ + codes + 4096);
  return codes_.data() + code_count_;
}

bool LexiconBuilder::add_known(std::string_view spelling, bool& respelled) {
  Code* const first = room_for(2 * spelling.size());
  Code* to = first;
  while (!spelling.empty()) {
    const char32_t character = take_code_point(spelling);
    if (character >= known_.size() || known_[character].size == 0) return false;
    const Folded& folded = known_[character];
    std::ranges::copy(folded.codes, to);
    to += folded.size;
    respelled |= folded.respelled;
  }
  code_count_ += static_cast<std::size_t>(to - first);
  return true;
}

bool LexiconBuilder::add_folded(std::string_view spelling, bool& respelled) {
  if (!fold(spelling, folding_, tiles_)) return false;
  if (!allowed_.empty() && tiles_.find_first_not_of(allowed_) != npos) return false;
  std::ranges::transform(tiles_, room_for(tiles_.size()),
                         [this](char32_t c) { return code_of(c); });
  code_count_ += tiles_.size();
  const std::u32string characters = composed(spelling);
  respelled = !std::ranges::equal(characters, tiles_, [&](char32_t character, char32_t letter) {
    return to_upper_case(character, folding_.language) == letter;
  });
  for (const char32_t character : characters) remember(character);
  return true;
}

void LexiconBuilder::remember(char32_t character) {
  constexpr char32_t end_of_european_scripts = 0x600;
  known_.resize(end_of_european_scripts);
  std::u32string letters;
  if (character >= known_.size() || known_[character].size > 0 || may_compose(character) ||
      !fold_letter(character, folding_, letters) || letters.empty())
    return;
  known_[character] = {{code_of(letters.front()), code_of(letters.back())},
                       static_cast<std::uint8_t>(letters.size()),
                       letters != std::u32string{to_upper_case(character, folding_.language)}};
}

Code LexiconBuilder::code_of(char32_t letter) {
  if (const std::size_t code = symbols_.find(letter); code != npos) return static_cast<Code>(code);
  if (symbols_.size() == ascii_letters + limits::alphabet_letters) throw TooManyLetters();
  symbols_ += letter;
  return static_cast<Code>(symbols_.size() - 1);
}

Alphabet LexiconBuilder::settle_codes() {
  codes_.resize(code_count_);
  std::array<std::uint32_t, 256> counts{};
  for (const Code code : codes_) ++counts[code];
  std::vector<Alphabet::Letter> letters;
  for (std::size_t code = 0; code < symbols_.size(); ++code)
    if (counts[code] > 0) letters.push_back({symbols_[code], counts[code]});
  if (letters.size() > limits::alphabet_letters) throw TooManyLetters();
  std::ranges::sort(letters, {}, &Alphabet::Letter::symbol);
  Alphabet alphabet(std::move(letters));

  if (!std::ranges::equal(alphabet.letters(), symbols_, {}, &Alphabet::Letter::symbol)) {
    std::array<Code, 256> settled{};
    for (std::size_t code = 0; code < symbols_.size(); ++code)
      settled[code] = static_cast<Code>(alphabet.code(symbols_[code]).value_or(0));
    for (Code& code : codes_) code = settled[code];
  }
  return alphabet;
}

/// Adds an entry for each spelling of each word that has one that folding changed.
void LexiconBuilder::add_spellings() {
  struct Word {
    std::string_view spelling;
    std::uint8_t rarity;
    bool is_merged = false;
  };
  const auto key_of = [this](const Entry& entry) {
    return std::string_view(reinterpret_cast<const char*>(&codes_[entry.first]), entry.length);
  };
  const auto spelling_of = [](const Entry& entry) {
    return std::string_view(entry.spelling, entry.spelling_bytes);
  };
  std::unordered_map<std::string_view, Word> respelled;
  for (const Entry& entry : entries_)
    if (entry.respelled != 0)
      respelled.try_emplace(key_of(entry), Word{spelling_of(entry), UINT8_MAX});
  if (respelled.empty()) return;

  std::vector<std::pair<Entry, const Word*>> spellings;
  for (const Entry& entry : entries_) {
    const auto found = respelled.find(key_of(entry));
    if (found == respelled.end()) continue;
    Word& word = found->second;
    word.rarity = std::min<std::uint8_t>(word.rarity, entry.rarity);
    if (!word.is_merged && word.spelling != spelling_of(entry)) {
      word.is_merged = !equal_but_for_case(word.spelling, spelling_of(entry));
      respellings_.merged += word.is_merged ? 1 : 0;
    }
    spellings.emplace_back(entry, &word);
  }
  respellings_.words = respelled.size();

  std::vector<Label> labels;
  for (const auto& [entry, word] : spellings) {
    labels.clear();
    append_spelling(labels, spelling_of(entry), codes_of(entry), folding_);
    if (labels.size() > most_spelling_labels) continue;
    // With its word's rarity it shares that word's ending, and is dropped with it.
    add_entry({}, codes_.size(), labels.size(), word->rarity, false);
    codes_.insert(codes_.end(), labels.begin(), labels.end());
  }
}

/// The entries are in order, so a state is whole once an entry has left its prefix. Making the
/// graph minimal would take longer than all the rest of reading a list.
void LexiconBuilder::write_tree(Lexicon& lexicon) {
  GraphSize size{.prefixes = 1};
  std::size_t longest_entry = 0;
  std::vector<std::uint16_t> shared_with_last;
  shared_with_last.reserve(entries_.size() + 1);
  for (std::span<const Code> last; const Entry& entry : entries_) {
    const std::span<const Code> codes = codes_of(entry);
    const std::size_t shared =
        shared_with_last.emplace_back(std::ranges::mismatch(last, codes).in1 - last.begin());
    size.prefixes += static_cast<std::uint32_t>(codes.size() - shared);
    longest_entry = std::max(longest_entry, codes.size());
    last = codes;
    if (entry.spelling == nullptr || shared == codes.size()) continue;
    ++size.words;
    size.longest_word = std::max(size.longest_word, static_cast<int>(entry.length));
  }
  shared_with_last.push_back(0);
  if (size.prefixes > Trie::most_nodes) refuse_prefixes();

  GraphArrays arrays;
  const auto fill = [&](auto& items, std::size_t count) {
    reserve_to_fill(items, count, prefault_);
    items.resize(count);
    return items.data();
  };
  std::uint8_t* const rarities = fill(arrays.rarities, size.prefixes + 1);
  std::uint32_t* const first_edges = fill(arrays.first_edges, size.prefixes + 2);
  Label* const labels = fill(arrays.labels, size.prefixes - 1);
  StateId* const targets = fill(arrays.targets, size.prefixes - 1);

  struct Child {
    StateId state;
    std::uint16_t depth;
    Label label;
  };
  std::vector<Child> waiting(longest_entry * 256 + 1);  // For their parents. The first is none.
  std::vector<std::uint8_t> open_rarities(longest_entry + 1);
  Child* top = waiting.data();
  StateId state = WordGraph::nowhere;
  std::uint32_t edges = 0;
  const auto add_state = [&](std::uint16_t depth, Label label) {
    const Child* const last = top;
    while (top->depth > depth) --top;
    for (const Child* child = top + 1; child <= last; ++child, ++edges) {
      labels[edges] = child->label;
      targets[edges] = child->state;
    }
    rarities[++state] = std::exchange(open_rarities[depth], 0);
    first_edges[state + 1] = edges;
    *++top = {state, depth, label};
  };
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const Entry entry = entries_[i];
    std::uint8_t& rarity = open_rarities[entry.length];
    rarity = std::min<std::uint8_t>(rarity == 0 ? UINT8_MAX : rarity, entry.rarity);
    for (std::uint16_t depth = entry.length; depth > shared_with_last[i + 1]; --depth)
      add_state(depth, codes_of(entry)[depth - 1U]);
  }
  add_state(0, 0);
  lexicon.set_graph(std::move(arrays).as_graph(), size, true);
}

Dictionary LexiconBuilder::build(std::string_view notices) {
  if (empty()) throw Error("there are no words");
  Lexicon lexicon(folding_, settle_codes());
  lexicon.notices = notices;
  lexicon.is_rated_by_length = is_rated_by_length_;
  add_spellings();
  RadixSort<Entry>(codes_.data()).sort(entries_);
  write_tree(lexicon);
  return std::move(lexicon).as_dictionary();
}

}  // namespace boggle
