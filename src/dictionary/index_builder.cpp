#include "dictionary/index.hpp"
#include "dictionary/trie_builder.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <boggle/limits.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace boggle {
namespace {

/// The nodes at which a word ends, forwards and backwards.
using Ends = std::array<NodeId, 2>;

/// What it costs a word to end at a node, in a trie of all words both ways. A node costs the paths
/// that can be expected to reach it on a board, and the words that pass through it share that. They
/// share by the square of their number, since only a node with few of them can be emptied.
class WordCosts {
public:
  explicit WordCosts(const Trie& trie)
      : parents_(trie.parents),
        paths_(parents_.size()),
        words_through_(parents_.size()),
        costs_(parents_.size()) {
    constexpr float neighbours = 4.5F;
    float letters = 0;
    for (const Alphabet::Letter& letter : trie.alphabet.letters())
      letters += static_cast<float>(letter.count);
    paths_[Trie::root] = 1;
    for (NodeId id = Trie::root + 1; id < parents_.size(); ++id) {
      const NodeId parent = parents_[id];
      if (parent == 0) continue;
      const auto count = trie.alphabet.letters()[id - trie.nodes[parent].base()].count;
      // The floor keeps clear of denormal numbers, which are slow.
      paths_[id] =
          std::max(paths_[parent] * neighbours * static_cast<float>(count) / letters, 1e-20F);
    }
  }

  void update(std::span<const Ends> ends, std::span<const std::uint8_t> is_backwards) {
    std::ranges::fill(words_through_, 0.0F);
    for (std::size_t word = 0; word < ends.size(); ++word)
      ++words_through_[ends[word][is_backwards[word]]];
    for (std::size_t id = parents_.size(); id-- > Trie::root + 1;)
      words_through_[parents_[id]] += words_through_[id];
    for (std::size_t id = Trie::root + 1; id < parents_.size(); ++id) {
      const Cost before = costs_[parents_[id]];
      const auto share = [paths = paths_[id]](float words) { return paths / (words * words); };
      costs_[id] = {before.to_stay + share(std::max(words_through_[id], 1.0F)),
                    before.to_join + share(words_through_[id] + 1)};
    }
  }

  bool is_cheaper(NodeId end, NodeId present_end) const {
    return costs_[end].to_join < costs_[present_end].to_stay;
  }

private:
  struct Cost {
    float to_stay;
    float to_join;
  };

  std::span<const NodeId> parents_;
  std::vector<float> paths_;
  std::vector<float> words_through_;
  std::vector<Cost> costs_;
};

/// What an index's spans point into.
struct IndexArrays {
  std::vector<Index::Word> words;
  std::vector<WordNumber> forward_numbers;
  std::vector<WordNumber> two_way_numbers;
  std::string text;
  std::shared_ptr<const Trie> two_way;
};

class IndexBuilder {
public:
  explicit IndexBuilder(const Trie& trie) : trie_(trie) {}

  std::shared_ptr<const Index> build() {
    arrays_->forward_numbers.resize(trie_.nodes.size());
    list_words(Trie::root);
    const std::vector<std::uint8_t> is_backwards = choose_directions();

    TrieBuilder builder(trie_.folding, trie_.alphabet, is_backwards.size());
    for (std::size_t word = 0; word < is_backwards.size(); ++word)
      builder.add(codes_of(word, is_backwards[word] != 0));
    const Trie& two_way = *(arrays_->two_way = std::move(builder).build());
    arrays_->two_way_numbers.resize(two_way.nodes.size());
    for (std::uint32_t word = 0; word < is_backwards.size(); ++word)
      arrays_->two_way_numbers[end_of(codes_of(word, is_backwards[word] != 0), two_way)] = {
          word << 1 | is_backwards[word]};

    const auto index =
        std::make_shared<Index>(Index{two_way, arrays_->words, arrays_->forward_numbers,
                                      arrays_->two_way_numbers, arrays_->text});
    index->two_way.storage = arrays_;
    return index;
  }

private:
  /// Depth first, which is the order of the text. Only the words that start no other are spelled
  /// out; those before them point to the same place.
  void list_words(NodeId node) {
    if (trie_.nodes[node].is_word()) {
      arrays_->forward_numbers[node] = {static_cast<std::uint32_t>(first_codes_.size() << 1)};
      first_codes_.push_back(static_cast<std::uint32_t>(codes_.size()));
      arrays_->words.push_back({static_cast<std::uint32_t>(arrays_->text.size()),
                                static_cast<std::uint16_t>(prefix_.size()),
                                static_cast<std::uint8_t>(prefix_codes_.size()),
                                trie_.rarities[node]});
    }
    LetterSet letters = trie_.letters(node);
    if (letters == 0) {
      arrays_->text += prefix_;
      codes_.insert(codes_.end(), prefix_codes_.begin(), prefix_codes_.end());
    }
    for (const std::size_t bytes = prefix_.size(); letters != 0; prefix_.resize(bytes)) {
      const unsigned code = take_lowest(letters);
      append_utf8(prefix_, trie_.alphabet.symbol(code));
      prefix_codes_.push_back(static_cast<Code>(code));
      list_words(trie_.child(node, code));
      prefix_codes_.pop_back();
    }
  }

  /// Up to `most` of the letters that a word starts with, if it is read that way.
  std::span<const Code> codes_of(std::size_t word, bool backwards, std::size_t most = SIZE_MAX) {
    const auto codes = std::span(codes_).subspan(first_codes_[word], arrays_->words[word].letters);
    const std::size_t count = std::min(codes.size(), most);
    if (!backwards) return codes.first(count);
    std::ranges::reverse_copy(codes.last(count), reversed_.begin());
    return std::span(reversed_).first(count);
  }

  /// A blank node if the trie does not have those letters.
  static NodeId end_of(std::span<const Code> codes, const Trie& trie) {
    NodeId node = Trie::root;
    for (const Code code : codes) {
      if (!trie.has_child(node, code)) return 0;
      node = trie.child(node, code);
    }
    return node;
  }

  bool may_turn(std::size_t word) {
    const Index::Word& entry = arrays_->words[word];
    const std::string_view text = std::string_view(arrays_->text).substr(entry.start, entry.bytes);
    const bool has_qu = has_any(text, "Q") && (text.find("QU") != npos || text.find("UQ") != npos);
    return !has_qu && !trie_.nodes[end_of(codes_of(word, true), trie_)].is_word();
  }

  /// Each word turns if that is cheaper, which changes the costs, until few do. Half start
  /// backwards, since no word would be the first to pay for a way that none takes.
  std::vector<std::uint8_t> choose_directions() {
    const std::size_t count = first_codes_.size();
    TrieBuilder builder(trie_.folding, trie_.alphabet, 2 * count);
    for (const bool backwards : {false, true})
      for (std::size_t word = 0; word < count; ++word)
        builder.add(codes_of(word, backwards, costed_letters));
    const auto both = std::move(builder).build();
    std::vector<Ends> ends(count);
    for (std::size_t word = 0; word < count; ++word)
      ends[word] = {end_of(codes_of(word, false, costed_letters), *both),
                    end_of(codes_of(word, may_turn(word), costed_letters), *both)};

    std::vector<std::uint8_t> is_backwards(count);
    for (std::size_t word = 0; word < count; ++word)
      is_backwards[word] = ends[word][0] != ends[word][1] ? word % 2 : 0;
    WordCosts costs(*both);
    for (int round = 0; round < rounds; ++round) {
      costs.update(ends, is_backwards);
      for (std::size_t word = 0; word < count; ++word)
        if (std::uint8_t& side = is_backwards[word];
            ends[word][0] != ends[word][1] &&
            costs.is_cheaper(ends[word][1 - side], ends[word][side]))
          side ^= 1;
    }
    return is_backwards;
  }

  static constexpr int rounds = 8;
  /// Paths seldom get further, so more would only cost time and memory here.
  static constexpr std::size_t costed_letters = 8;

  const Trie& trie_;
  const std::shared_ptr<IndexArrays> arrays_ = std::make_shared<IndexArrays>();

  std::vector<Code> codes_;  ///< Shared between words as the text is.
  std::vector<std::uint32_t> first_codes_;
  std::string prefix_;
  std::vector<Code> prefix_codes_;
  std::array<Code, limits::word_letters> reversed_{};
};

}  // namespace

std::shared_ptr<const Index> build_index(const Trie& trie) {
  std::uint64_t letters = 0;
  for (NodeId id = 0; id < trie.nodes.size(); ++id)
    if (trie.nodes[id].is_word()) letters += static_cast<unsigned>(trie.length(id));
  return letters > 60'000'000 ? nullptr : IndexBuilder(trie).build();
}

}  // namespace boggle
