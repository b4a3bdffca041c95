#pragma once

#include <boggle/alphabet.hpp>
#include <boggle/dictionary.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace boggle {

class LazyIndex;

using NodeId = std::uint32_t;
using Code = std::uint8_t;        ///< A letter's place in the alphabet.
using LetterSet = std::uint64_t;  ///< A bit for each code.

/// One prefix. The child for a letter is at `base + code`: the families of children interleave to
/// fill each other's gaps (a double array), and `letters` says which places are this node's. A step
/// is then one addition, where packed families would need a population count, and a search need
/// not carry `letters` along.
///
///             31                                 0
///   letters  [ a bit for each code below 32       ]
///             31                     6 5         0
///   link     [ base                   | length    ]  length: of the word that ends here, or 0
struct Node {
  static constexpr unsigned length_bits = 6;
  static constexpr unsigned length_mask = (1U << length_bits) - 1;
  /// Stands for this length and any above it.
  static constexpr unsigned long_word = length_mask;
  static constexpr unsigned narrow_codes = 32;

  std::uint32_t letters = 0;
  std::uint32_t link = 0;

  NodeId base() const { return link >> length_bits; }
  unsigned length() const { return link & length_mask; }
  bool is_word() const { return length() != 0; }

  /// For a code up to 32, which no node has.
  bool has(Code narrow_code) const { return (LetterSet{letters} >> narrow_code & 1) != 0; }
  NodeId child_or_blank(Code narrow_code) const {
    return has(narrow_code) ? base() + narrow_code : 0;
  }
};

/// Where a word's true spellings are in `Trie::spelling_text`, with a space after each.
struct Spellings {
  NodeId word;
  std::uint32_t end;  ///< They start where the previous word's end.
};

/// All that a dictionary holds, as flat arrays that are the same in memory and on disk. Nodes go
/// breadth first, which keeps the short prefixes that every board visits together in the cache.
/// Packing them by their number of visits gains nothing more, nor does pruning a branch by the
/// letters that all its words need. A word is known by the node at which it ends.
struct Trie {
  /// The nodes before the root are blank, so an idle vector lane can step from base 0 by any code.
  static constexpr NodeId root = 64;
  static constexpr std::size_t most_nodes = std::size_t{1} << (32 - Node::length_bits);

  Folding folding;
  Alphabet alphabet;
  std::size_t words = 0;
  int longest_word = 0;

  std::span<const Node> nodes = {};
  std::span<const std::uint32_t> high_letters = {};  ///< Codes from 32, if the alphabet has any.
  std::span<const NodeId> parents = {};
  std::span<const std::uint8_t> rarities = {};
  std::span<const Spellings> spellings = {};  ///< In order of `word`.
  std::string_view spelling_text = {};
  std::string_view notices = {};
  std::shared_ptr<const void> storage = {};
  std::shared_ptr<LazyIndex> index = {};

  static Dictionary as_dictionary(std::shared_ptr<const Trie> trie) {
    return Dictionary(std::move(trie));
  }
  static const Trie& of(const Dictionary& dictionary) { return *dictionary.trie_; }
  static bool is_shared(const Dictionary& a, const Dictionary& b) { return a.trie_ == b.trie_; }

  LetterSet letters(NodeId node) const {
    return nodes[node].letters | (high_letters.empty() ? 0 : LetterSet{high_letters[node]} << 32);
  }
  bool has_child(NodeId node, unsigned code) const { return (letters(node) >> code & 1) != 0; }
  NodeId child(NodeId node, unsigned code) const { return nodes[node].base() + code; }

  int length(NodeId word) const {
    if (nodes[word].length() < Node::long_word) return static_cast<int>(nodes[word].length());
    int letters = 0;
    for (; word != root; word = parents[word]) ++letters;
    return letters;
  }

  using WordBuffer = std::array<char32_t, 256>;

  /// The letters from the root to `node`.
  std::u32string_view spell(NodeId node, WordBuffer& buffer) const {
    std::size_t first = buffer.size();
    for (; node != root; node = parents[node])
      buffer[--first] = alphabet.symbol(node - nodes[parents[node]].base());
    return {buffer.data() + first, buffer.size() - first};
  }
};

/// The members of a set of bits. Plain x86-64 has no instruction for this, and `std::popcount`
/// would be a call.
constexpr std::size_t count_of(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

/// Removes and returns the lowest member of a set of bits, which must not be empty.
template <class Bits>
constexpr unsigned take_lowest(Bits& bits) {
  const auto lowest = static_cast<unsigned>(std::countr_zero(bits));
  bits &= bits - 1;
  return lowest;
}

}  // namespace boggle
