#include "game/written_words.hpp"

#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace boggle {
namespace {

bool is_unit(std::u32string_view word) {
  constexpr std::array units{
      "pt",    "pts",    "point", "points", "pkt",
      "punkt", "punkte", "punto", "puntos", "\u05e0\u05e7\u05d5\u05d3\u05d5\u05ea"};
  return std::ranges::any_of(
      units, [&](const char* unit) { return equal_but_for_case(to_utf8(word), unit); });
}

/// The word that follows the figures at the start of `text`, or nothing.
std::u32string_view word_after_figures(std::u32string_view text) {
  const std::size_t gap = text.find_first_not_of(U"0123456789");
  text.remove_prefix(gap == 0 ? text.size()
                              : std::min(text.find_first_not_of(U' ', gap), text.size()));
  return {text.begin(), std::ranges::find_if_not(text, is_letter)};
}

/// Blanks out "[2 pts]" and "3 points", whose letters are no word. In a list whose lines start with
/// bare numbers, though, "3 points" at the start of a line is the third word.
void blank_points(std::u32string& text) {
  const auto word_at = [&](std::size_t at) {
    return word_after_figures(std::u32string_view(text).substr(at));
  };
  const auto starts_line = [&](std::size_t at) { return at == 0 || text[at - 1] == U'\n'; };
  bool is_numbered = false;
  for (std::size_t at = 0; at < text.size(); ++at)
    is_numbered |= starts_line(at) && !word_at(at).empty() && !is_unit(word_at(at));
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_figure(text[at]) || (at > 0 && is_figure(text[at - 1])) ||
        (is_numbered && starts_line(at)))
      continue;
    if (const std::u32string_view word = word_at(at); is_unit(word))
      text.replace(static_cast<std::size_t>(word.data() - text.data()), word.size(), word.size(),
                   U' ');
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

std::vector<std::string> claimed_words(std::string_view text) {
  std::string parted = joined(words_on(text), " ");
  std::ranges::replace_if(parted, [](char c) { return has_any(".-_:+&", {&c, 1}); }, ' ');
  for (const std::string_view dash : {"–", "—"})
    for (std::size_t at = 0; (at = parted.find(dash, at)) != npos;)
      parted.replace(at, dash.size(), " ");
  return words_on(parted);
}

}  // namespace boggle
