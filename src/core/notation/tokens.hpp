#pragma once

// The tokens of one row of a board, and the kinds of line that hold no row.

#include "text/strings.hpp"

#include <boggle/board.hpp>

#include <cstddef>
#include <string_view>

namespace boggle::notation {

/// Two of these in a row have an empty cell between them; two spaces do not.
constexpr bool ends_cell(char c) { return c == ',' || c == ';' || c == '|' || c == '\t'; }

/// Calls `visit` with each token of a row, without its quotes. An empty cell is an empty token.
template <class Visit>
void for_each_token(std::string_view row, Visit visit) {
  bool cell_is_empty = true;
  for (std::size_t start = 0, at = 0; at <= row.size(); ++at) {
    const bool cell_ends = at == row.size() || ends_cell(row[at]);
    if (!cell_ends && row[at] != ' ' && row[at] != '"') continue;
    const std::string_view token = trimmed(row.substr(start, at - start), "'");
    if (!token.empty() || (cell_ends && cell_is_empty)) visit(token);
    cell_is_empty = cell_ends || (cell_is_empty && token.empty());
    start = at + 1;
  }
}

struct TokenCount {
  std::size_t filled = 0;
  std::size_t empty = 0;
};

TokenCount count_tokens(std::string_view row);

inline constexpr std::size_t bonus_mark_size = 3;

/// The bonus that ":DL" or the like stands for, in any case.
Bonus bonus_marked(std::string_view mark);
/// Less a bonus mark at its end.
std::string_view without_bonus(std::string_view token);

/// The characters of a token that is all letters, but for a last bonus; and 0 for any other.
std::size_t letters_in(std::string_view token);

/// `#`, a space and prose. "# A B" is a row that starts with a hole.
bool is_comment(std::string_view line);

/// A Markdown rule or fence, the border of a drawn table, or Excel's "sep=;".
bool is_decoration(std::string_view line);

/// A line of `boggle score` or `boggle best` without its two numbers; any other line as it is.
std::string_view without_totals(std::string_view line);

/// Whether a line that is no row reads like a heading.
bool may_be_title(std::string_view line);

}  // namespace boggle::notation
