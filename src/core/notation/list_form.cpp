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

}  // namespace

std::optional<std::string> rows_of_list(std::string_view text) {
  const std::string_view list = find_list(text);
  if (list.empty()) return std::nullopt;
  const bool in_object = trimmed(text).starts_with('{');

  std::string rows;
  int depth = 0;
  std::size_t innermost = npos;
  bool has_nested_list = false;
  char quote = 0;
  for (std::size_t at = 0; at < list.size(); ++at) {
    const char c = list[at];
    if (quote != 0) {
      if (c == quote) quote = 0;
    } else if (c == '[' || c == '(') {
      if (++depth > 2 || (depth == 1 && has_nested_list)) refuse_several_boards(0);
      innermost = at + 1;
    } else if ((c == ']' || c == ')') && depth > 0) {
      if (innermost != npos)
        rows += row_of(list.substr(innermost, at - innermost), depth == 2) +
                (depth == 2 ? "/\n" : "\n");
      has_nested_list = has_nested_list || depth == 2;
      innermost = npos;
      if (--depth == 0 && in_object) break;
    } else if (innermost != npos) {
      if (c == '"' || c == '\'') quote = c;
    } else if (c != ',' && c != ';' && c != ' ' && c != '\t' && c != '\n') {
      throw Error("the list has " + in_quotes(list.substr(at)) + " outside its rows");
    }
  }
  if (depth != 0) throw Error("the list is cut short: a bracket or a quote is not closed");
  return rows;
}

}  // namespace boggle::notation
