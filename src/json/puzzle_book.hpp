#pragma once

// Puzzles as an editor publishes them in a file. docs/puzzles.md has the format.

#include "text/json.hpp"

#include <boggle/puzzle.hpp>

namespace boggle {

struct PuzzleBook {
  static constexpr std::size_t most_bytes = std::size_t{64} << 20;

  std::string title = {};
  Folding folding = {};
  int min_length = Puzzle::usual_min_length;
  bool diagonals = true;
  std::vector<Puzzle> puzzles = {};

  const std::string& title_of(const Puzzle& puzzle) const {
    return puzzle.title.empty() ? title : puzzle.title;
  }

  PuzzleBook with_only(Puzzle puzzle) const {
    return {title, folding, min_length, diagonals, {std::move(puzzle)}};
  }
};

/// Its last field is `puzzles`.
Json json_of(const PuzzleBook& book);
/// Throws an `Error` that names the puzzle and the cause.
PuzzleBook book_in(const Json& json);
PuzzleBook parse_book(std::string_view text);

}  // namespace boggle
