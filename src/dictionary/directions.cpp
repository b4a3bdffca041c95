#include "dictionary/directions.hpp"

#include "text/strings.hpp"

#include <algorithm>
#include <array>
#include <ranges>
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
      : parents_(trie.nodes.size()),
        paths_(parents_.size()),
        words_through_(parents_.size()),
        costs_(parents_.size()) {
    constexpr float neighbours = 4.5F;
    float letters = 0;
    for (const Alphabet::Letter& letter : trie.alphabet.letters())
      letters += static_cast<float>(letter.count);
    paths_[Trie::root] = 1;
    for (NodeId parent = Trie::root; parent < parents_.size(); ++parent) {
      for (LetterSet rest = trie.letters(parent); rest != 0;) {
        const unsigned code = take_lowest(rest);
        const auto count = static_cast<float>(trie.alphabet.letters()[code].count);
        parents_[trie.child(parent, code)] = parent;
        // The floor keeps clear of denormal numbers, which are slow.
        paths_[trie.child(parent, code)] =
            std::max(paths_[parent] * neighbours * count / letters, 1e-20F);
      }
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

  std::vector<NodeId> parents_;
  std::vector<float> paths_;
  std::vector<float> words_through_;
  std::vector<Cost> costs_;
};

/// Paths seldom get further, so more would only cost time and memory here.
constexpr std::size_t costed_letters = 8;

NodeId end_of(const auto& codes, const Trie& trie) {
  NodeId node = Trie::root;
  for (const Code code : codes | std::views::take(costed_letters)) node = trie.child(node, code);
  return node;
}

bool may_turn(std::string_view text, std::span<const Code> codes, const WordGraph& graph) {
  if (has_any(text, "Q") && (text.find("QU") != npos || text.find("UQ") != npos)) return false;
  StateId state = graph.root();
  for (const Code code : std::views::reverse(codes)) state = graph.step(state, code);
  return !graph.is_word(state);
}

}  // namespace

// Each word turns if that is cheaper, which changes the costs, until few do. Half start backwards,
// since no word would be the first to pay for a way that none takes.
std::string choose_directions(const Lexicon& lexicon, TrieBuilder& builder) {
  if (builder.letter_count() > 60'000'000) return {};
  const std::size_t count = builder.word_count();
  for (const bool backwards : {false, true})
    for (std::size_t word = 0; word < count; ++word) builder.add(word, backwards, costed_letters);
  const Trie both = builder.build();

  std::vector<Ends> ends(count);
  std::vector<std::uint8_t> sides(count);
  for (std::size_t word = 0; word < count; ++word) {
    const std::span<const Code> codes = builder.codes_of(word);
    ends[word].fill(end_of(codes, both));
    if (may_turn(builder.text_of(word), codes, lexicon.graph()))
      ends[word][1] = end_of(std::views::reverse(codes), both);
    sides[word] = ends[word][0] != ends[word][1] ? word % 2 : 0;
  }

  WordCosts costs(both);
  constexpr int rounds = 8;
  for (int round = 0; round < rounds; ++round) {
    costs.update(ends, sides);
    for (std::size_t word = 0; word < count; ++word)
      if (std::uint8_t& side = sides[word];
          ends[word][0] != ends[word][1] &&
          costs.is_cheaper(ends[word][1 - side], ends[word][side]))
        side ^= 1;
  }
  std::string directions((count + 7) / 8, '\0');
  for (std::size_t word = 0; word < count; ++word)
    directions[word / 8] = static_cast<char>(directions[word / 8] | sides[word] << word % 8);
  return directions;
}

}  // namespace boggle
