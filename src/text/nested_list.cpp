#include "text/nested_list.hpp"

#include "text/strings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <string>

namespace boggle {
namespace {

using nlohmann::json;

/// Events, since the tree of a large board or word list would take gigabytes.
struct JsonEvents {
  const ListVisitor& visit;

  bool start_array(std::size_t) const { return visit(ListPart::open, "["); }
  bool start_object(std::size_t) const { return visit(ListPart::open, "{"); }
  bool end_array() const { return visit(ListPart::close, {}); }
  bool end_object() const { return end_array(); }
  bool key(const std::string& text) const { return visit(ListPart::key, text); }
  bool string(const std::string& text) const { return visit(ListPart::string, text); }
  bool null() const { return bare("null"); }
  bool boolean(bool value) const { return bare(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) const { return bare(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) const { return bare(std::to_string(value)); }
  bool number_float(double, const std::string& text) const { return bare(text); }
  static bool binary(const json::binary_t&) { return false; }
  static bool parse_error(std::size_t, const std::string&, const json::exception&) { return false; }

  bool bare(std::string_view text) const { return visit(ListPart::bare, text); }
};

/// Removes the quoted string that `text` starts with.
std::string take_quoted(std::string_view& text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2U : 1U;
  std::string inside(text.substr(1, end - 1));
  text.remove_prefix(std::min(end + 1, text.size()));
  if (!has_any(inside, "\\")) return inside;
  const json unescaped = json::parse('"' + inside + '"', nullptr, false);
  return unescaped.is_string() ? unescaped.get<std::string>() : inside;
}

/// Source code may have either quote, round brackets, and commas to spare or none.
bool visit_source_part(std::string_view& text, const ListVisitor& visit) {
  const std::string_view first = text.substr(0, 1);
  if (has_any(first, "\"'`")) {
    const std::string string = take_quoted(text);
    const bool is_key = trimmed(text.substr(0, 64)).starts_with(':');
    return visit(is_key ? ListPart::key : ListPart::string, string);
  }
  const std::string_view bare = text.substr(0, text.find_first_of("[({])}\"'` \t\n,;:"));
  text.remove_prefix(std::max<std::size_t>(bare.size(), 1));
  if (has_any(first, "[({")) return visit(ListPart::open, first);
  if (has_any(first, "])}")) return visit(ListPart::close, {});
  return bare.empty() || visit(text.starts_with(':') ? ListPart::key : ListPart::bare, bare);
}

}  // namespace

void read_nested_list(std::string_view text, const ListVisitor& visit) {
  if (JsonEvents events{visit}; json::accept(text))
    json::sax_parse(text, &events);
  else
    while (!text.empty() && visit_source_part(text, visit)) continue;
}

bool read_json(std::string_view text, const ListVisitor& visit) {
  JsonEvents events{visit};
  if (json::accept(text)) return json::sax_parse(text, &events);
  const auto for_all_lines = [text](const auto& take) {
    for (std::string_view rest = text; !rest.empty();)
      if (const auto line = trimmed(take_until(rest, '\n')); !line.empty() && !take(line))
        return false;
    return true;
  };
  return for_all_lines([](std::string_view line) { return json::accept(line); }) &&
         for_all_lines([&](std::string_view line) { return json::sax_parse(line, &events); });
}

void read_source_code(std::string_view text, const ListVisitor& visit) {
  while (!text.empty()) {
    if (text.starts_with("//") || text.starts_with('#'))
      take_until(text, '\n');
    else if (text.starts_with("/*"))
      text.remove_prefix(std::min(text.find("*/"), text.size() - 2) + 2);
    else if (!visit_source_part(text, visit))
      return;
  }
}

}  // namespace boggle
