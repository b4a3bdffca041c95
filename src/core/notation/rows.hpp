#pragma once

// The first step of reading a board: from text to rows of text.

#include <boggle/board.hpp>

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace boggle::notation {

struct TextRow {
  std::string_view text;
  std::size_t line;  ///< 0 where the text has only one.
};

struct TextRows {
  std::vector<TextRow> rows;
  std::optional<Size> header;  ///< From the numbers above the tiles.
  bool has_row_break = false;
  std::size_t first_block = 0;  ///< The rows above the first blank line that has rows below it.
};

/// Splits tidy text whose first line has the number `line`, or 0 if lines are not to be counted.
TextRows split_rows(std::string_view text, std::size_t line);

[[noreturn]] void refuse_several_boards(std::size_t line);

}  // namespace boggle::notation
