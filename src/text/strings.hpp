#pragma once

// Taking text apart, a byte at a time.

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string_view>

namespace boggle {

inline constexpr std::size_t npos = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }

/// 0 to 25 for an ASCII letter of either case, and more for anything else.
constexpr unsigned ascii_letter_index(char c) {
  return (static_cast<unsigned char>(c) | 0x20U) - 'a';
}

constexpr std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t\n") {
  const std::size_t first = text.find_first_not_of(unwanted);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(unwanted) + 1 - first);
}

constexpr bool has_any(std::string_view text, std::string_view characters) {
  return std::ranges::any_of(characters,
                             [text](char c) { return text.find(c) != std::string_view::npos; });
}

/// Removes and returns what is before the first `end`, and removes that too.
constexpr std::string_view take_until(std::string_view& text, char end) {
  const std::string_view head = text.substr(0, text.find(end));
  text.remove_prefix(head.size() < text.size() ? head.size() + 1 : head.size());
  return head;
}

/// The whole number that is all of `text`, if there is one and it fits.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
  Number number{};
  const char* const first = text.data();
  const char* const last = first + text.size();
  const auto [stop, error] = std::from_chars(first, last, number);
  if (error != std::errc{} || stop != last) return std::nullopt;
  return number;
}

}  // namespace boggle
