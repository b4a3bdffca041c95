#pragma once

// A link that holds one whole puzzle.

#include "json/puzzle_book.hpp"

namespace boggle {

/// The page's address for one puzzle, as "/puzzle?check=…". It has no date and no bonus words.
std::string link_to(const Puzzle& puzzle, const PuzzleBook& book);
/// From the fields of that query. Throws `Error` if it was cut short or changed.
PuzzleBook book_of_link(const Json& fields);

}  // namespace boggle
