#include "cli/themes.hpp"

#include "console/console.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

#include <algorithm>

namespace boggle::cli {

std::vector<std::string> themes_in(std::string_view text, PuzzleMaker& maker) {
  std::vector<std::string> themes;
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::string line(trimmed(take_until(text, '\n')));
    if (line.starts_with('#') || (themes.empty() && line.ends_with(':'))) continue;
    std::ranges::replace_if(line, [](char c) { return c == ';' || c == '\t'; }, ',');
    std::vector<std::string_view> cells;
    for (std::string_view rest = line; !rest.empty();)
      if (const auto cell = trimmed(take_until(rest, ','), " \"");
          cell.find_first_not_of("0123456789-/. ") != npos)
        cells.push_back(cell);
    const auto is_heading = [](std::string_view cell) {
      return equal_but_for_case(cell, "theme") || equal_but_for_case(cell, "themes") ||
             equal_but_for_case(cell, "word");
    };
    if (cells.empty()) continue;
    if (themes.empty() && std::ranges::any_of(cells, is_heading)) {
      note(formatted("line {} was skipped as a heading", number));
      continue;
    }
    if (cells.size() > 1) throw Error("there are several words; give one theme a line", number);
    try {
      maker.check_theme(themes.emplace_back(cells[0]));
    } catch (const Error& error) {
      throw Error(error.cause(), number);
    }
  }
  if (themes.empty()) throw Error("there is no theme in it");
  return themes;
}

}  // namespace boggle::cli
