#include "text/quoting.hpp"

#include "text/format.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <cstdint>

namespace boggle {
namespace {

bool is_unsafe_to_print(char32_t c) {
  const bool control = c < 0x20 || (c >= 0x7f && c < 0xa0) || c == 0x2028 || c == 0x2029;
  const bool reorders_text = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
  return control || reorders_text;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto first_byte = static_cast<unsigned char>(text.front());
    const char32_t c = take_code_point(text);
    if (c != bad_utf8 && !is_unsafe_to_print(c))
      append_utf8(result, c);
    else if (c == bad_utf8 || c < 0x80)
      result += formatted("\\x{:02x}", first_byte);
    else
      result += formatted("\\u{:04x}", static_cast<std::uint32_t>(c));
  }
  return result;
}

std::string printable_lines(std::string_view text) {
  std::string lines;
  while (!text.empty()) {
    std::string line(take_until(text, '\n'));
    if (line.ends_with('\r')) line.pop_back();
    std::ranges::replace(line, '\t', ' ');
    lines += printable(line) + '\n';
  }
  return lines;
}

std::string in_quotes(std::string_view text) {
  constexpr int most_characters = 40;
  std::string_view rest = text;
  for (int shown = 0; shown < most_characters && !rest.empty(); ++shown) take_code_point(rest);
  text.remove_suffix(rest.size());
  return formatted("\"{}{}\"", printable(text), rest.empty() ? "" : "…");
}

}  // namespace boggle
