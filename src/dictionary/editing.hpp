#pragma once

// Dictionaries that are made from others.

#include <boggle/dictionary.hpp>

#include <string>

namespace boggle {

std::u32string letters_of(const Alphabet& alphabet);

/// A word in both has the lower of its rarities.
Dictionary union_of(const Dictionary& a, const Dictionary& b);

/// The list's spellings, with each accented letter a letter of its own.
Dictionary with_accents(const Dictionary& words);

/// The same words, each as rare as it is in `rated`, or else the rarest.
Dictionary with_rarities(const Dictionary& words, const Dictionary& rated);

/// As `subset`, but the words that are dropped take no time.
Dictionary up_to_rarity(const Dictionary& words, int most);

/// With these counts of its letters, if it has just those letters.
Dictionary with_letter_counts(const Dictionary& words, const Alphabet& alphabet);

/// With `notices` after its own, unless it has them.
Dictionary with_notices(const Dictionary& words, std::string_view notices);

/// With the directions of its two-way trie, which take most of the time to build that.
Dictionary with_directions(const Dictionary& words);

}  // namespace boggle
