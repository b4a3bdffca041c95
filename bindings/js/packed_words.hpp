#pragma once

// A dictionary in the form that a browser downloads. After gzip it is a thirtieth the size of a
// compiled one, and the trie is built again on arrival. It ships with the code that reads it, so it
// has no version.
//
//   {"language":…}\n   a line of JSON: all but the words
//   10 35 10 …         a byte for each spelling: its rarity
//   10 42 10 …         the same again for its modern rarity, if the list has two
//   CAT\0S\2B\0        each spelling in order: its new bytes, and how many the next one drops

#include <boggle/dictionary.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace boggle::js {

enum class Rating : std::uint8_t { for_seeds, modern };

std::string pack(const Dictionary& modern, const std::optional<Dictionary>& seed_words);
bool has_two_ratings(std::string_view packed);
/// The words up to a rarity.
Dictionary unpack(std::string_view packed, Rating rating, int rarest = 255);

inline std::string words_file(Language language) {
  return "words-" + std::string(code_of(language));
}

/// It has a line for each definition of the English words with this first letter: the word, the
/// headword, the part of speech and the meaning, between tabs.
inline std::string meanings_file(std::string_view word) {
  return "meanings-" + std::string(word.substr(0, 1));
}

}  // namespace boggle::js
