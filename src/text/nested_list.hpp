#pragma once

// Lists of strings as programs write them: JSON, or the literals of Python, JavaScript and Java.

#include <cstdint>
#include <functional>
#include <string_view>

namespace boggle {

enum class ListPart : std::uint8_t {
  open,   ///< A list or an object starts. The text is its bracket.
  close,  ///< One ends.
  key,
  string,
  bare,  ///< A value with no quotes, such as 12, null or None.
};

/// Takes a part and its text, with escapes undone, and says whether to go on.
using ListVisitor = std::function<bool(ListPart, std::string_view)>;

/// Visits the parts of UTF-8 `text` in order. Outside JSON, the brackets need not match.
void read_nested_list(std::string_view text, const ListVisitor& visit);

/// The same for JSON or JSON Lines alone. False, with no visit, for anything else.
bool read_json(std::string_view text, const ListVisitor& visit);

/// The same for a whole file of source code, less its comments.
void read_source_code(std::string_view text, const ListVisitor& visit);

}  // namespace boggle
