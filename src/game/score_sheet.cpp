#include "game/score_sheet.hpp"

#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

#include <algorithm>

namespace boggle {
namespace {

bool has_letter(std::string_view text) { return std::ranges::any_of(to_utf32(text), is_letter); }

/// As in "Bob pins tide".
bool starts_like_name(std::string_view line) {
  return has_any(line, " \t") && is_upper(line[0]) &&
         std::ranges::none_of(line.substr(1), is_upper);
}

}  // namespace

std::vector<std::string> words_on(std::string_view text) {
  std::string storage;
  std::vector<std::string> words;
  for (text = tidy(text, storage); !text.empty();) {
    const std::size_t end = std::min(text.find_first_of(" \t\n,;|/"), text.size());
    const std::string_view word = trimmed(text.substr(0, end), "\"'`.!*-()[]");
    if (has_letter(word)) words.emplace_back(word);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return words;
}

std::vector<PlayerList> parse_score_sheet(std::string_view text, Notes* notes) {
  std::string storage;
  text = tidy(text, storage);
  std::vector<PlayerList> lists;
  std::size_t current = 0;
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::string_view line = trimmed(take_until(text, '\n'));
    if (line.starts_with("```") || line.starts_with("# ") || trimmed(line, " \t,;\"").empty())
      continue;
    if (line.find(':') == npos && lists.empty()) {
      if (notes != nullptr) notes->push_back("skipped the title " + in_quotes(line));
      continue;
    }
    if (line.find(':') != npos) {
      const std::string name = printable(trimmed(take_until(line, ':'), " \t\"*-,;|"));
      if (name.empty()) throw Error("there is no name before the colon", number);
      if (line.find(':') != npos)
        throw Error("there is a second colon; give each player a line", number);
      const auto is_same = [&](const PlayerList& list) {
        return equal_but_for_case(list.name, name);
      };
      current = static_cast<std::size_t>(std::ranges::find_if(lists, is_same) - lists.begin());
      if (current == limits::sheet_players)
        throw Error(formatted("the sheet is past the limit of {} players", limits::sheet_players),
                    number);
      if (current == lists.size()) lists.push_back({name});
    } else if (notes != nullptr && starts_like_name(line)) {
      notes->push_back(formatted("line {} goes to {}; if it starts with a name, add a colon",
                                 number, lists[current].name));
    }
    std::ranges::move(words_on(line), std::back_inserter(lists[current].words));
  }
  if (lists.empty())
    throw Error("there is no player; write a line for each, as in \"Ann: cat, dog\"");
  return lists;
}

}  // namespace boggle
