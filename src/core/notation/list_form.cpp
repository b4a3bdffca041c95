#include "core/notation/list_form.hpp"

#include "core/io/tidy.hpp"
#include "core/notation/rows.hpp"
#include "core/notation/tokens.hpp"
#include "core/text.hpp"

#include <boggle/error.hpp>

#include <algorithm>

namespace boggle::notation {
namespace {

constexpr auto npos = std::string_view::npos;

/// `text` from the list's first bracket, past `board = ` or a JSON object's `"board":`.
std::string_view find_list(std::string_view text) {
  const std::size_t start = std::min(text.find('['), text.find('('));
  if (start == npos) return {};
  const std::string_view before = trimmed(text.substr(0, start));
  const bool is_named = before.ends_with('=') || (before.starts_with('{') && before.ends_with(':'));
  if (!before.empty() && !is_named) return {};

  // "[th]" opens a row of tiles, not a list.
  const std::string_view list = text.substr(start);
  return has_any(list.substr(1, list.find_first_of("])") - 1), "[(\"', ") ? list : "";
}

/// Writes one innermost list as a row. Its strings are tiles, or rows when they have parts.
std::string row_of(std::string_view items, bool is_row) {
  std::string row;
  const bool several = count_tokens(items).filled > 1;
  for (items = trimmed(items, " \t\n,"); !items.empty(); items = trimmed(items, " \t\n,")) {
    const char quote = items.front();
    const bool is_quoted = quote == '"' || quote == '\'';
    std::string item;
    if (is_quoted) {
      items.remove_prefix(1);
      item = unescaped(take_until(items, quote));
    } else {
      item = items.substr(0, items.find_first_of(" \t\n,"));
      items.remove_prefix(item.size());
      if (item == "null" || item == "None") item.clear();
    }
    if (is_row && several && letters_in(item) > 2) item.insert(0, 1, '[').push_back(']');
    const bool has_parts = has_any(trimmed(item), " /");
    row += item;
    if (!trimmed(items, " \t\n,").empty()) row += has_parts ? '\n' : ',';
  }
  return row;
}

/// Where the innermost list that starts before `at` ends, or another opens inside it.
std::size_t next_bracket(std::string_view list, std::size_t at) {
  at = list.find_first_of("[]()\"'", at);
  while (at != npos && (list[at] == '"' || list[at] == '\'')) {
    const std::size_t closing_quote = list.find(list[at], at + 1);
    at = closing_quote == npos ? npos : list.find_first_of("[]()\"'", closing_quote + 1);
  }
  return at;
}

bool opens(char c) { return c == '[' || c == '('; }

}  // namespace

std::optional<std::string> rows_of_list(std::string_view text) {
  // As pasted from a chat or a Markdown page.
  text = trimmed(text);
  if (text.starts_with("```")) text = trimmed(text.substr(text.find('\n') + 1), " \t\n`");
  const std::string_view list = find_list(text);
  if (list.empty()) return std::nullopt;
  const bool in_object = text.starts_with('{');

  std::string rows;
  int depth = 0;
  std::size_t innermost = npos;
  bool has_nested_list = false;
  for (std::size_t at = 0; at != npos;) {
    if (opens(list[at])) {
      ++depth;
      if (depth > 2 || (depth == 1 && has_nested_list)) refuse_several_boards(0);
      innermost = at + 1;
      at = next_bracket(list, innermost);
      continue;
    }
    if ((list[at] != ']' && list[at] != ')') || depth == 0)
      throw Error("the list has " + in_quotes(list.substr(at)) + " outside its rows");
    const bool is_row = depth-- == 2;
    if (innermost != npos)
      rows += row_of(list.substr(innermost, at - innermost), is_row) + (is_row ? "/\n" : "\n");
    has_nested_list = has_nested_list || is_row;
    innermost = npos;
    if (depth == 0 && in_object) break;
    at = list.find_first_not_of(",; \t\n", at + 1);
  }
  if (depth != 0) throw Error("the list is cut short: a bracket or a quote is not closed");
  return rows;
}

}  // namespace boggle::notation
