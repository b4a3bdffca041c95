#pragma once

#include <boggle/prover.hpp>

namespace boggle::proof {

/// What `Question::letters` says.
struct LetterSets {
  Size size;
  std::vector<std::u32string> cells;  ///< The letters of each in tile form; none for a hole.
};

/// Throws `Error`.
LetterSets read_letter_sets(const Question& question, const Dictionary& dictionary);

}  // namespace boggle::proof
