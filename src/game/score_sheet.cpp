#include "game/score_sheet.hpp"

#include "game/written_words.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace boggle {
namespace {

struct SheetLine {
  std::string_view text;
  std::size_t number;
  bool follows_gap;  ///< It is the first, or a blank line is above it.
};

using Cells = std::vector<std::string_view>;

std::string_view bare(std::string_view cell) { return trimmed(cell, " \t\"*-,;|#_:"); }

/// "Ann", and not "ann" or "ANN".
bool is_capitalised(std::string_view word) {
  const std::u32string letters = to_utf32(word);
  return !letters.empty() && is_upper_case(letters[0]) &&
         (letters.size() == 1 || std::ranges::any_of(letters, is_lower_case));
}

std::vector<SheetLine> lines_of(std::string_view text) {
  std::vector<SheetLine> lines;
  bool follows_gap = true;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = trimmed(take_until(text, '\n'), " ");
    if (trimmed(line, " \t,;\"").empty() || line.starts_with("```") || line.starts_with("# "))
      follows_gap = true;
    else if (!trimmed(line, " -=|:").empty() && !line.starts_with("sep="))
      lines.push_back({line, number, std::exchange(follows_gap, false)});
  }
  return lines;
}

/// A cell with no letter, such as a row's number, counts as empty.
Cells cells_of(std::string_view line, char separator) {
  Cells cells;
  bool in_quotes = false;
  for (std::size_t start = 0, at = 0; at <= line.size(); ++at) {
    if (at < line.size() && line[at] == '"') in_quotes = !in_quotes;
    if (at < line.size() && (in_quotes || line[at] != separator)) continue;
    const std::string_view cell = bare(line.substr(start, at - start));
    cells.push_back(words_on(cell).empty() ? "" : cell);
    start = at + 1;
  }
  return cells;
}

Cells filled(Cells cells) {
  std::erase(cells, "");
  return cells;
}

class SheetReader {
public:
  SheetReader(std::string_view text, const ScoreTest& scores, Notes& notes)
      : lines_(lines_of(text)), scores_(scores), notes_(notes) {
    const std::vector<std::string> words = words_on(text);
    const auto capitalised = std::ranges::count_if(
        words, [&](const std::string& word) { return is_capitalised(word) && scores(word); });
    // As a phone's keyboard leaves them.
    words_are_capitalised_ = capitalised * 2 > std::ranges::count_if(words, scores);
    const auto names_a_player = [](const SheetLine& line) {
      return std::ranges::count(line.text, ':') == 1;
    };
    has_colons_ = std::ranges::any_of(lines_, names_a_player);
    separator_ = has_any(text, "\t")  ? '\t'
                 : has_any(text, ";") ? ';'
                 : has_any(text, "|") ? '|'
                                      : ',';
  }

  std::vector<PlayerList> read() && {
    if (has_colons_ || !read_table()) read_lines();
    if (lists_.empty())
      throw Error("there is no player; write a line for each, as in \"Ann: cat, dog\"");
    return std::move(lists_);
  }

private:
  bool has_scoring_word(std::string_view cell) const {
    return std::ranges::any_of(words_on(cell), scores_);
  }

  /// Whether its case sets it apart from the words.
  bool stands_out(std::string_view cell) const {
    return !words_are_capitalised_ && is_capitalised(cell);
  }

  bool may_be_name(std::string_view cell) const {
    return stands_out(cell) || !has_scoring_word(cell);
  }

  std::size_t player(std::string_view written, std::size_t line) {
    if (to_utf32(written).size() > limits::sheet_name_letters)
      throw Error(
          formatted("the name is past the limit of {} characters", limits::sheet_name_letters),
          line);
    const std::string name = printable(written);
    const auto same = std::ranges::find_if(
        lists_, [&](const PlayerList& list) { return equal_but_for_case(list.name, name); });
    if (same != lists_.end()) return static_cast<std::size_t>(same - lists_.begin());
    if (lists_.size() == limits::sheet_players)
      throw Error(formatted("the sheet is past the limit of {} players", limits::sheet_players),
                  line);
    lists_.push_back({name});
    return lists_.size() - 1;
  }

  void give(std::size_t player, std::string_view words) {
    std::ranges::move(words_on(words), std::back_inserter(lists_[player].words));
  }

  void skip_title(const SheetLine& line) {
    notes_.push_back("skipped the title " + in_quotes(bare(line.text)));
  }

  /// False unless there is a player in each row or in each column.
  bool read_table() {
    const auto cells = [&](const SheetLine& line) { return cells_of(line.text, separator_); };
    const auto top = std::ranges::find_if(
        lines_, [&](const SheetLine& line) { return filled(cells(line)).size() > 1; });
    if (top == lines_.end()) return false;
    std::span<const SheetLine> rows(top, lines_.end());
    const Cells across = filled(cells(*top));
    // Under a name on a line of its own, the first word may well be wrong.
    if (top != lines_.begin() && is_name_alone(*std::prev(top)) && !stands_out(across.front()))
      return false;
    const auto is_name = [&](std::string_view cell) { return may_be_name(cell); };
    const auto starts_with_name = [&](const SheetLine& line) {
      const Cells row = filled(cells(line));
      return row.empty() || is_name(row.front());
    };
    const bool has_heading = std::ranges::any_of(
        std::array{"name", "names", "player", "players"},
        [&](const char* heading) { return equal_but_for_case(across.front(), heading); });
    const bool fits_rows = std::ranges::all_of(rows, starts_with_name);
    const bool fits_columns = std::ranges::all_of(across, is_name);
    const bool in_rows = fits_rows && (has_heading || !fits_columns ||
                                       stands_out(across[0]) != stands_out(across[1]));
    if (!in_rows && !fits_columns) return false;
    if (!in_rows && fits_rows && rows.size() > 1 && !stands_out(across[1]))
      throw Error("the players may be in the rows or in the columns; put a colon after each name",
                  top->number);
    std::for_each(lines_.begin(), top, [&](const SheetLine& line) { skip_title(line); });

    if (!in_rows) {
      const Cells names = cells(*top);
      for (const std::string_view name : across) player(name, top->number);
      for (const SheetLine& line : rows.subspan(1))
        for (std::size_t column = 0; const std::string_view cell : cells(line)) {
          const std::string_view name = column < names.size() ? names[column] : "";
          if (!cell.empty() && name.empty() && has_scoring_word(cell))
            throw Error(in_quotes(cell) + " is in a column with no name", line.number);
          if (!name.empty()) give(player(name, line.number), cell);
          ++column;
        }
      return true;
    }
    for (const SheetLine& line : rows.subspan(has_heading ? 1 : 0)) {
      const Cells row = filled(cells(line));
      for (std::size_t column = 0; column < row.size(); ++column)
        give(player(row[0], line.number), column == 0 ? "" : row[column]);
    }
    return true;
  }

  bool is_name_alone(const SheetLine& line) const {
    const std::string_view text = bare(line.text);
    const std::vector<std::string> words = words_on(text);
    if (words.empty() || words.size() > 3 || has_any(text, ",;\t") || is_digit(text.front()))
      return false;
    if (!has_colons_ && line.follows_gap && may_be_name(text) &&
        (words.size() == 1 || std::ranges::all_of(words, is_capitalised)))
      return true;
    if (!std::ranges::all_of(words, is_capitalised)) return false;
    return has_scoring_word(text) ? line.follows_gap && stands_out(text)
                                  : line.follows_gap || stands_out(text);
  }

  /// As in "Bob pins tide".
  static bool starts_like_name(std::string_view line) {
    const std::vector<std::string> words = words_on(line);
    return words.size() > 1 && is_capitalised(words[0]) &&
           std::ranges::none_of(std::span(words).subspan(1), is_capitalised);
  }

  void read_lines() {
    std::size_t current = 0;
    for (auto line = lines_.begin(); line != lines_.end(); ++line) {
      std::string_view text = line->text;
      const auto next = std::next(line);
      const bool has_words_below = next != lines_.end() && !has_any(next->text, ":");
      if (has_any(text, ":")) {
        const std::string_view name = trimmed(take_until(text, ':'), " \t\"*-,;|");
        if (name.empty()) throw Error("there is no name before the colon", line->number);
        if (has_any(text, ":"))
          throw Error("there is a second colon; give each player a line", line->number);
        current = player(name, line->number);
        give(current, text);
      } else if (lists_.empty() &&
                 (!has_words_below || is_name_alone(*next) || !is_name_alone(*line))) {
        if (!has_colons_ && starts_like_name(text) && has_scoring_word(text))
          read_name_and_words(*line, current);
        else
          skip_title(*line);
      } else if (is_name_alone(*line) && (has_words_below || !has_colons_)) {
        current = player(bare(text), line->number);
        if (has_colons_)
          notes_.push_back(
              formatted("{} on line {} was taken for a name", in_quotes(bare(text)), line->number));
      } else if (names_start_lines_ && starts_like_name(text)) {
        read_name_and_words(*line, current);
      } else {
        if (starts_like_name(text))
          notes_.push_back(formatted("line {} goes to {}; if it starts with a name, add a colon",
                                     line->number, lists_[current].name));
        give(current, text);
      }
    }
  }

  void read_name_and_words(const SheetLine& line, std::size_t& current) {
    names_start_lines_ = true;
    const std::string name = words_on(line.text).front();
    current = player(name, line.number);
    give(current, line.text.substr(line.text.find(name) + name.size()));
  }

  const std::vector<SheetLine> lines_;
  const ScoreTest& scores_;
  Notes& notes_;
  bool words_are_capitalised_, has_colons_;
  char separator_;
  bool names_start_lines_ = false;
  std::vector<PlayerList> lists_;
};

}  // namespace

std::vector<PlayerList> parse_score_sheet(std::string_view text, const ScoreTest& scores,
                                          Notes& notes) {
  std::string storage;
  return SheetReader(tidy(text, storage), scores, notes).read();
}

}  // namespace boggle
