#include "core/notation/tokens.hpp"

#include "text/letters.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <algorithm>

namespace boggle::notation {
namespace {

bool has_word(std::string_view line) {
  bool found = false;
  for_each_token(line, [&](std::string_view token) {
    found = found || letters_in(trimmed(token, ":.!()")) > 2;
  });
  return found;
}

}  // namespace

TokenCount count_tokens(std::string_view row) {
  TokenCount count;
  for_each_token(row,
                 [&](std::string_view token) { ++(token.empty() ? count.empty : count.filled); });
  return count;
}

Bonus bonus_marked(std::string_view mark) {
  for (const Bonus bonus :
       {Bonus::double_letter, Bonus::triple_letter, Bonus::double_word, Bonus::triple_word})
    if (mark.starts_with(':') && std::ranges::equal(mark.substr(1), name_of(bonus), {},
                                                    ascii_letter_index, ascii_letter_index))
      return bonus;
  return Bonus::none;
}

std::string_view without_bonus(std::string_view token) {
  const std::size_t tile = token.size() - std::min(token.size(), bonus_mark_size);
  return tile > 0 && bonus_marked(token.substr(tile)) != Bonus::none ? token.substr(0, tile)
                                                                     : token;
}

std::size_t letters_in(std::string_view token) {
  token = without_bonus(token);
  if (is_ascii(token)) {
    const auto is_ascii_letter = [](char c) { return ascii_letter_index(c) < 26; };
    return std::ranges::all_of(token, is_ascii_letter) ? token.size() : 0;
  }
  const std::u32string characters = composed(token);
  return std::ranges::all_of(characters, is_letter) ? characters.size() : 0;
}

bool is_comment(std::string_view line) {
  line = trimmed(line, " \"");
  return line.starts_with("# ") && (has_word(line) || std::ranges::any_of(line, is_digit));
}

bool is_decoration(std::string_view line) {
  const bool is_rule = line.find_first_not_of("-=+|: ") == std::string_view::npos &&
                       has_any(line, "-=") && line.size() > 2;
  return is_rule || line.starts_with("```") || trimmed(line, "\"").starts_with("sep=");
}

std::string_view without_totals(std::string_view line) {
  std::string_view board = line;
  for (int column = 0; column < 2; ++column) {
    const std::size_t tab = board.find_last_not_of("0123456789");
    if (tab == std::string_view::npos || tab + 1 == board.size() || board[tab] != '\t') return line;
    board = board.substr(0, tab);
  }
  return board;
}

bool may_be_title(std::string_view line) {
  const TokenCount count = count_tokens(line);
  return has_word(line) && (count.filled + count.empty > 1 || trimmed(line).ends_with(':'));
}

}  // namespace boggle::notation
