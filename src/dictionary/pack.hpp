#pragma once

// A word pack: a dictionary in the form that is downloaded. After gzip it is a few times smaller
// than a compiled one, and the graph is built on arrival.
//
//   boggle-pack 1 de 3 65=9 66=4 …\n   version, language, paths, and each letter's count
//   The notices\0
//   10 35 10                           a byte for each path of the graph: its rarity
//   CAT\0S\2B\3                        each path in order: its new labels, and how many the next
//                                      one drops

#include <boggle/dictionary.hpp>

namespace boggle {

std::string pack(const Dictionary& words);

/// Throws `Error` for bytes that are no pack.
Dictionary unpack(std::string_view packed);

}  // namespace boggle
