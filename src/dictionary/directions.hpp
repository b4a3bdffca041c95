#pragma once

// A path can be walked from either end, so the *two-way* trie holds each word forwards or
// backwards, whichever starts fewer paths that lead nowhere: JUMP goes in as it is, and SEIZE as
// EZIES. A word stays forwards if it has QU or UQ, so that the Qu tile needs no special case, and
// if its reverse is a word too, so that a node ends one word at most. A board with any other tile
// of several letters needs the forward trie.

#include "dictionary/trie_builder.hpp"

#include <string>

namespace boggle {

/// As `Lexicon::directions`. Empty for a list of over 60 million letters, whose trie might not fit.
std::string choose_directions(const Lexicon& lexicon, TrieBuilder& builder);

inline bool is_backwards(std::string_view directions, std::size_t word) {
  return word / 8 < directions.size() && (directions[word / 8] >> word % 8 & 1) != 0;
}

}  // namespace boggle
