#include "core/io/tidy.hpp"

#include "core/text.hpp"

#include <utf8proc.h>

#include <charconv>
#include <cstdint>
#include <optional>

namespace boggle {
namespace {

constexpr char end_of_dos_file = 0x1a;

bool is_suspect(char c) {
  return static_cast<unsigned char>(c) >= 0x80 || (c >= '\v' && c <= '\r') || c == end_of_dos_file;
}

std::optional<std::string_view> replacement(char32_t c) {
  switch (c) {
    case U'\n':  // Of a CRLF.
    case U'\v':
    case U'\f':
    case U'\r':
    case U'\u0085':
    case U'\u2028':
    case U'\u2029': return "\n";
    case U'‘':
    case U'’':
    case U'‚': return "'";
    case U'“':
    case U'”':
    case U'„': return "\"";
    case end_of_dos_file: return "";
    default: break;
  }
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
  if (category == UTF8PROC_CATEGORY_ZS) return " ";
  if (category == UTF8PROC_CATEGORY_CF) return "";
  return std::nullopt;
}

}  // namespace

std::string_view tidy(std::string_view text, std::string& storage) {
  unsigned char suspects = 0;  // No early exit, so that the loop is vectorised.
  for (const char c : text) suspects |= static_cast<unsigned char>(is_suspect(c));
  if (suspects == 0) return text;

  storage.clear();
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (!is_suspect(text[at])) {
      ++at;
      continue;
    }
    std::string_view rest = text.substr(at);
    if (rest.starts_with("\r\n")) rest.remove_prefix(1);
    const auto substitute = replacement(take_code_point(rest));
    const std::size_t next = text.size() - rest.size();
    if (substitute) {
      storage.append(text, copied, at - copied).append(*substitute);
      copied = next;
    }
    at = next;
  }
  return copied == 0 ? text : storage.append(text, copied);
}

std::string unescaped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    result += take_until(text, '\\');
    if (text.empty()) break;
    const char kind = text.front();
    text.remove_prefix(1);
    std::uint32_t code_point = 0;
    const char* const digits = text.data();
    if (kind == 'u' && text.size() >= 4 &&
        std::from_chars(digits, digits + 4, code_point, 16).ptr == digits + 4) {
      append_utf8(result, code_point);
      text.remove_prefix(4);
    } else if (kind == 'n' || kind == 'r' || kind == 't') {
      result += kind == 't' ? '\t' : '\n';
    } else {
      if (kind != '/' && kind != '"' && kind != '\'') result += '\\';
      result += kind;
    }
  }
  return result;
}

}  // namespace boggle
