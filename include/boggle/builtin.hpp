#pragma once

#include <boggle/dictionary.hpp>

namespace boggle {

/// The word list that was compiled into the program. Link `boggle::words` to use it, and show its
/// `notices()` to your users.
const Dictionary& builtin_dictionary();

/// The same words, with rarities by how often people write them today: best for games and puzzles.
/// A build without wordfreq's data gives the same rarities as above.
const Dictionary& modern_dictionary();

}  // namespace boggle
