#pragma once

#include <string_view>
#include <vector>

namespace boggle {

/// The fields of a spreadsheet's line, with their quotes: a delimiter between quotes is text.
inline std::vector<std::string_view> split_outside_quotes(std::string_view line, char delimiter,
                                                          bool in_quotes = false) {
  std::vector<std::string_view> fields;
  for (std::size_t start = 0, at = 0; at <= line.size(); ++at) {
    if (at < line.size() && line[at] == '"') in_quotes = !in_quotes;
    if (at < line.size() && (in_quotes || line[at] != delimiter)) continue;
    fields.push_back(line.substr(start, at - start));
    start = at + 1;
  }
  return fields;
}

}  // namespace boggle
