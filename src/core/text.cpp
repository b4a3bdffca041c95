#include "core/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <array>

namespace boggle {
namespace {

bool is_unsafe_to_print(char32_t c) {
  const bool control = c < 0x20 || (c >= 0x7f && c < 0xa0) || c == 0x2028 || c == 0x2029;
  const bool reorders_text = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
  return control || reorders_text;
}

}  // namespace

char32_t take_code_point(std::string_view& text) {
  utf8proc_int32_t code_point = static_cast<unsigned char>(text.front());
  utf8proc_ssize_t bytes = 1;
  if (code_point >= 0x80)
    bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                             static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  text.remove_prefix(bytes > 0 ? static_cast<std::size_t>(bytes) : 1);
  return bytes > 0 ? static_cast<char32_t>(code_point) : bad_utf8;
}

void append_utf8(std::string& text, char32_t code_point) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto count = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  text.append(bytes.begin(), bytes.begin() + count);
}

std::string to_utf8(std::u32string_view text) {
  std::string result;
  for (const char32_t c : text) append_utf8(result, c);
  return result;
}

std::u32string to_utf32(std::string_view text) {
  std::u32string result;
  while (!text.empty()) result += take_code_point(text);
  return result;
}

bool is_ascii(std::string_view text) {
  unsigned char all = 0;
  for (const char c : text) all |= static_cast<unsigned char>(c);
  return all < 0x80;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto first_byte = static_cast<unsigned char>(text.front());
    const char32_t c = take_code_point(text);
    if (c != bad_utf8 && !is_unsafe_to_print(c))
      append_utf8(result, c);
    else if (c == bad_utf8 || c < 0x80)
      result += fmt::format("\\x{:02x}", first_byte);
    else
      result += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(c));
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
  return fmt::format("\"{}{}\"", printable(text), rest.empty() ? "" : "…");
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty())
    width += static_cast<std::size_t>(
        utf8proc_charwidth(static_cast<utf8proc_int32_t>(take_code_point(text))));
  return width;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string counted(std::uint64_t number, std::string_view noun, std::string_view plural) {
  if (number == 1) return fmt::format("1 {}", noun);
  if (plural.empty()) return fmt::format("{} {}s", with_commas(number), noun);
  return fmt::format("{} {}", with_commas(number), plural);
}

}  // namespace boggle
