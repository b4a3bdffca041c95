#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace boggle {

/// What `take_code_point` gives for a byte that starts no UTF-8 character.
inline constexpr char32_t bad_utf8 = 0x110000;

/// Removes the first character of `text`, which must not be empty.
char32_t take_code_point(std::string_view& text);
void append_utf8(std::string& text, char32_t code_point);
std::string to_utf8(std::u32string_view text);
std::u32string to_utf32(std::string_view text);
bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

/// Terminal columns.
std::size_t display_width(std::string_view text);

}  // namespace boggle
