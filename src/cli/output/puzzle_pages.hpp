#pragma once

#include "json/puzzle_book.hpp"

namespace boggle::cli {

enum class Paper : std::uint8_t { a4, letter };
inline constexpr std::array<std::string_view, 2> paper_names{"a4", "letter"};

enum class Pages : std::uint8_t { both, puzzles, answers };
inline constexpr std::array<std::string_view, 3> pages_names{"both", "puzzles", "answers"};

/// Throws `Error` for a board whose answers would not fit a page.
void check_printable(Size size);

/// What a template is given. docs/puzzles.md lists the fields.
Json page_fields(const PuzzleBook& book, Paper paper, Pages pages);

}  // namespace boggle::cli
