#include "game/written_words.hpp"

#include "text/letters.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <ranges>

namespace boggle {
namespace {

bool is_figure(char32_t c) { return c >= U'0' && c <= U'9'; }

/// Blanks out "(1)", "[2 pts]" and "3 points", whose letters are no word.
void blank_points(std::u32string& text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_figure(text[at])) continue;
    const std::size_t unit = at + (text.substr(at + 1, 1) == U" " ? 2 : 1);
    for (const std::u32string_view name : {U"pt", U"pts", U"point", U"points"}) {
      const std::size_t end = unit + name.size();
      // "3 point" may as well be the third word of a numbered list.
      const bool is_unit = end <= text.size() && text.substr(unit, name.size()) == name &&
                           (name.size() < 4 ? end == text.size() || !is_letter(text[end])
                                            : text.substr(end, 1).find_first_of(U")]") == 0);
      if (is_unit) text.replace(unit, name.size(), name.size(), U' ');
    }
  }
}

/// Blanks out the codes that colour a terminal's text, which end in a letter.
void blank_colours(std::u32string& text) {
  for (std::size_t at = 0; (at = text.find(U"\x1b[", at)) != npos; ++at)
    if (const std::size_t end = text.find_first_not_of(U"0123456789;", at + 2); end != npos)
      text[end] = U' ';
}

}  // namespace

std::vector<std::string> words_on(std::string_view text) {
  std::string storage;
  std::u32string characters = to_utf32(tidy(text, storage));
  blank_colours(characters);
  blank_points(characters);
  std::vector<std::string> words;
  for (std::u32string_view rest = characters; !rest.empty();) {
    const std::u32string_view token = rest.substr(0, rest.find_first_of(U" \t\n,;|/()[]•、，،"));
    rest.remove_prefix(std::min(token.size() + 1, rest.size()));
    const auto first = std::ranges::find_if(token, is_letter);
    if (first != token.end())
      words.push_back(
          to_utf8({first, std::ranges::find_if(token | std::views::reverse, is_letter).base()}));
  }
  return words;
}

}  // namespace boggle
