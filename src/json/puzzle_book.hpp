#pragma once

// Puzzles as an editor publishes them: in a file, or one in a link. docs/puzzles.md has both forms.

#include "text/json.hpp"

#include <boggle/puzzle.hpp>

namespace boggle {

struct PuzzleBook {
  static constexpr std::size_t most_bytes = std::size_t{64} << 20;

  std::string title = {};
  Folding folding = {};
  int min_length = 4;
  bool diagonals = true;
  std::vector<Puzzle> puzzles = {};

  PuzzleBook with_only(Puzzle puzzle) const {
    return {title, folding, min_length, diagonals, {std::move(puzzle)}};
  }
};

/// Its last field is `puzzles`.
Json json_of(const PuzzleBook& book);
/// Throws an `Error` that names the puzzle and the cause.
PuzzleBook book_in(const Json& json);
PuzzleBook parse_book(std::string_view text);

/// The page's address for one puzzle, as "/puzzle?check=…". It has no date and no bonus words.
std::string link_to(const Puzzle& puzzle, const PuzzleBook& book);
/// From the fields of that query. Throws `Error` if it was cut short or changed.
PuzzleBook book_of_link(const Json& fields);

}  // namespace boggle
