#pragma once

#include "dictionary/offensive.hpp"

#include <boggle/puzzle.hpp>

namespace boggle {

/// Which words a puzzle requires, which are bonus words, and which it leaves out.
class PuzzleWords {
public:
  /// Throws `Error` if none would be required.
  PuzzleWords(const Dictionary& list, const Rules& rules, const PuzzleOptions& options);

  /// Those that are required, before and after the editor's lists.
  const Dictionary& usual() const { return usual_; }
  const Dictionary& required() const { return required_; }

  /// With no date and no title.
  Puzzle puzzle_of(const Board& board, const std::string& typed_theme);

private:
  bool is_banned(std::string_view word) const { return !allows_all_ && banned_.contains(word); }
  bool is_sensitive(std::string_view word) const {
    return !allows_all_ && sensitive_.contains(word);
  }
  Dictionary common_words(int rarest) const;
  Dictionary edited_by(const PuzzleOptions& options) const;

  const Dictionary list_;
  const Rules rules_;
  const bool allows_all_;
  const OffensiveWords banned_, sensitive_;
  const Dictionary usual_, required_;
  Solver all_solver_, required_solver_;
};

}  // namespace boggle
