#include "core/notation/board_lines.hpp"

#include "core/notation/tokens.hpp"
#include "core/scoring.hpp"
#include "text/strings.hpp"

namespace boggle {

void BoardLines::parse(std::string_view lines, std::size_t first_line, const Notation& notation,
                       const Rules& rules) {
  boards.clear();
  sources.clear();
  errors.clear();
  for (std::size_t line = first_line; !lines.empty(); ++line) {
    std::string_view text = take_until(lines, '\n');
    const auto is_letter = [](char c) { return ascii_letter_index(c) < 26; };
    if (text.empty() || !is_letter(text.front()) || !is_letter(text.back())) {
      text = notation::without_totals(trimmed(text, " \t,;"));
      if (notation::count_tokens(text).filled == 0 || notation::is_comment(text) ||
          notation::is_decoration(text))
        continue;
      if (text.starts_with('"') && text.find('"', 1) == text.size() - 1) text = trimmed(text, "\"");
    }
    try {
      Board board = parse_board(text, notation);
      check_bonuses(board, rules);
      boards.push_back(std::move(board));
      sources.push_back({text, line});
    } catch (const Error& error) {
      errors.emplace_back(error.cause(), line);
    }
  }
}

}  // namespace boggle
