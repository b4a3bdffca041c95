#pragma once

#include "dictionary/codes.hpp"
#include "text/utf8.hpp"

#include <boggle/alphabet.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace boggle {

using NodeId = std::uint32_t;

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

/// A word's place in the order of their text, and how a trie holds it.
struct WordNumber {
  std::uint32_t bits = 0;

  std::uint32_t place() const { return bits >> 1; }
  bool is_backwards() const { return (bits & 1) != 0; }
};

/// The words as the fast searches want them. Nodes go breadth first, which keeps the short prefixes
/// that every board visits together in the cache. Packing them by their number of visits gains
/// nothing more, nor does pruning a branch by the letters that all its words need.
///
/// A search knows a word by the node at which it ends. The words have numbers too, so that sorting
/// them is sorting integers and listing them copies no text.
struct Trie {
  /// The nodes before the root are blank, so an idle vector lane can step from base 0 by any code.
  static constexpr NodeId root = 64;
  static constexpr std::size_t most_nodes = std::size_t{1} << (32 - Node::length_bits);

  struct Word {
    std::uint32_t start;  ///< In `text`. A word shares its bytes with a longer one that it starts.
    std::uint16_t bytes;
    std::uint8_t letters;
    std::uint8_t rarity;
  };

  Alphabet alphabet;
  int longest_word = 0;

  std::span<const Node> nodes = {};
  std::span<const std::uint32_t> high_letters = {};  ///< Codes from 32, if the alphabet has any.
  std::span<const WordNumber> numbers = {};          ///< By node.
  std::span<const Word> words = {};                  ///< By number.
  std::string_view text = {};
  std::shared_ptr<const void> storage = {};

  LetterSet letters(NodeId node) const {
    return nodes[node].letters | (high_letters.empty() ? 0 : LetterSet{high_letters[node]} << 32);
  }
  bool has_child(NodeId node, unsigned code) const { return (letters(node) >> code & 1) != 0; }
  NodeId child(NodeId node, unsigned code) const { return nodes[node].base() + code; }

  const Word& word_at(NodeId node) const { return words[numbers[node].place()]; }
  std::string_view text_of(const Word& word) const { return {&text[word.start], word.bytes}; }

  /// `in_node` is the length that the word's node gives.
  int length(NodeId word, unsigned in_node) const {
    return in_node < Node::long_word ? static_cast<int>(in_node) : word_at(word).letters;
  }

  /// The word as it is written, or as the trie holds it.
  std::u32string_view spell(NodeId word, WordBuffer& buffer, bool as_held) const {
    std::size_t size = 0;
    for (std::string_view rest = text_of(word_at(word)); !rest.empty();)
      buffer[size++] = take_code_point(rest);
    if (as_held && numbers[word].is_backwards()) std::reverse(buffer.data(), buffer.data() + size);
    return {buffer.data(), size};
  }
};

}  // namespace boggle
