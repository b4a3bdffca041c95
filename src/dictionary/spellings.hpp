#pragma once

// The list's own spellings of the words that folding changed. Each is one more path of the graph:
// the word's codes, with text before any code that does not stand for its small letter. So
// spellings share beginnings and endings with the words and with each other.
//
//   côté     C ô O T é E
//   Bär      B B ä A @ E R       `first_text` itself, which is @, is text of no letters
//   cote     C O T e E           a path with no text would be the word's own

#include "dictionary/lexicon.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace boggle {

inline constexpr std::size_t most_spelling_bytes = std::size_t{8} * limits::word_letters;
/// Composing may turn a byte into several.
inline constexpr int most_spelling_labels = 4 * most_spelling_bytes;

/// Appends the path of a spelling that folds to `codes`.
void append_spelling(std::vector<Label>& labels, std::string_view spelling,
                     std::span<const Code> codes, Folding folding);

/// In order.
std::vector<std::string> spellings_of(std::u32string_view word, const Lexicon& lexicon);

}  // namespace boggle
