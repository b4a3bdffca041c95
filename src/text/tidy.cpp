#include "text/tidy.hpp"

#include "text/utf8.hpp"

#include <utf8proc.h>

#include <optional>

namespace boggle {
namespace {

constexpr char end_of_dos_file = 0x1a;

bool is_suspect(char c) {
  return static_cast<unsigned char>(c) >= 0x80 || (c >= '\v' && c <= '\r') || c == end_of_dos_file;
}

bool may_be_in_json_string(char32_t c) { return c == U'\u0085' || (c >= U'‘' && c <= U'\u2029'); }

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
  if (c > 0xad && c < 0x600) return std::nullopt;  // Most letters, quickly.
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
  if (category == UTF8PROC_CATEGORY_ZS) return " ";
  if (category == UTF8PROC_CATEGORY_CF) return "";
  return std::nullopt;
}

}  // namespace

std::string_view tidy(std::string_view text, std::string& storage, Quotes quotes) {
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
    const char32_t c = take_code_point(rest);
    const auto substitute =
        quotes == Quotes::kept && may_be_in_json_string(c) ? std::nullopt : replacement(c);
    const std::size_t next = text.size() - rest.size();
    if (substitute) {
      storage.append(text, copied, at - copied).append(*substitute);
      copied = next;
    }
    at = next;
  }
  return copied == 0 ? text : storage.append(text, copied);
}

}  // namespace boggle
