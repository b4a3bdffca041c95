#include "game/score_sheet.hpp"

#include "game/sheet_lines.hpp"
#include "game/written_words.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <utility>

namespace boggle {
namespace {

/// "Ann", and not "ann" or "ANN".
bool is_capitalised(std::string_view word) {
  const std::u32string letters = to_utf32(word);
  return !letters.empty() && is_upper_case(letters[0]) &&
         (letters.size() == 1 || std::ranges::any_of(letters, is_lower_case));
}

/// As in "Bob pins tide".
bool starts_like_name(std::string_view line) {
  const std::vector<std::string> words = words_on(line);
  return words.size() > 1 && is_capitalised(words[0]) &&
         std::ranges::none_of(std::span(words).subspan(1), is_capitalised);
}

SheetCells filled(SheetCells cells) {
  std::erase(cells, "");
  return cells;
}

class SheetReader {
public:
  SheetReader(std::string_view text, const ScoreTest& scores, Notes& notes)
      : lines_(sheet_lines(text)), scores_(scores), notes_(notes) {
    std::erase_if(lines_, [this](const SheetLine& line) { return is_total(line.text); });
    const std::vector<std::string> words = words_on(text);
    const auto capitalised = std::ranges::count_if(
        words, [&](const std::string& word) { return is_capitalised(word) && scores(word); });
    // As a phone's keyboard leaves them.
    words_are_capitalised_ = capitalised * 2 > std::ranges::count_if(words, scores);
    marked_names_ = std::ranges::count_if(
        lines_, [this](const SheetLine& line) { return end_of_name(line.text) != npos; });
    separator_ = has_any(text, "\t")  ? '\t'
                 : has_any(text, ";") ? ';'
                 : has_any(text, "|") ? '|'
                                      : ',';
  }

  std::vector<PlayerList> read() && {
    if (marked_names_ > 0 || !read_table()) read_lines();
    if (lists_.empty())
      throw Error(
          "there is no player whose name can be told from the words; write a line for each, as in "
          "\"Ann: cat, dog\"");
    if (lists_.size() == 1 && lines_.size() > 1)
      notes_.emplace_back("there is one player; if there are more, put a colon after each name");
    for (const auto& [player, text] : written_) lists_[player].words = claimed_words(text);
    return std::move(lists_);
  }

private:
  bool has_scoring_word(std::string_view cell) const {
    return std::ranges::any_of(words_on(cell), scores_);
  }

  bool is_total(std::string_view line) const {
    const std::vector<std::string> words = words_on(line);
    return !words.empty() && std::ranges::any_of(line, is_digit) &&
           std::ranges::all_of(words, [this](const std::string& word) {
             return equal_but_for_case(word, "total") && !scores_(word);
           });
  }

  /// The colon or dash of "Ann: rain" or "Ann - rain", and not that of "rain: 2".
  std::size_t end_of_name(std::string_view line) const {
    const std::size_t colon = find_colon(line);
    const std::size_t mark = colon != npos ? colon : line.find(" - ");
    if (mark == npos) return npos;
    const std::string_view name = without_decoration(line.substr(0, mark));
    const std::string_view rest = trimmed(line.substr(mark), ":- ");
    const bool has_figure = !rest.empty() && is_digit(rest.front());
    if (colon == npos)
      return is_capitalised(name) && may_be_name(name) && !has_figure && has_scoring_word(rest)
                 ? mark
                 : npos;
    const bool is_word = !is_capitalised(name) || !may_be_name(name);
    return has_figure && is_word && words_on(rest).empty() ? npos : mark;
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
          ErrorCode::past_limit,
          formatted("the name is past the limit of {} characters", limits::sheet_name_letters),
          line);
    if (written.find("   ") != npos)
      throw Error(
          "columns lined up with spaces are unsafe to read; put commas or tabs between them", line);
    const std::string name = printable(written);
    const auto same = std::ranges::find_if(
        lists_, [&](const PlayerList& list) { return equal_but_for_case(list.name, name); });
    if (same != lists_.end()) return static_cast<std::size_t>(same - lists_.begin());
    if (lists_.size() == limits::sheet_players)
      throw Error(ErrorCode::past_limit,
                  formatted("the sheet is past the limit of {} players", limits::sheet_players),
                  line);
    lists_.push_back({name});
    return lists_.size() - 1;
  }

  void give(std::size_t player, std::string_view words) { written_[player].append(words) += '\n'; }

  void skip_title(const SheetLine& line) {
    notes_.emplace_back("skipped the title " + in_quotes(without_decoration(line.text)));
  }

  SheetCells cells(const SheetLine& line) const { return sheet_cells(line.text, separator_); }

  /// False unless there is a player in each row or in each column.
  bool read_table() {
    const auto top = std::ranges::find_if(
        lines_, [&](const SheetLine& line) { return filled(cells(line)).size() > 1; });
    if (top == lines_.end()) return false;
    const std::span<const SheetLine> rows(top, lines_.end());
    const SheetCells across = filled(cells(*top));
    // Under a name on a line of its own, the first word may well be wrong.
    if (top != lines_.begin() && is_name_alone(*std::prev(top)) && !stands_out(across.front()))
      return false;
    if (starts_like_name(across.front()) && scores_(words_on(across.front()).back())) return false;

    const auto is_name = [&](std::string_view cell) { return may_be_name(cell); };
    const bool has_headings = std::ranges::any_of(across, [&](std::string_view cell) {
      return heads_names(cell) && (cell == across.front() || is_name(cell));
    });
    const bool fits_rows = std::ranges::all_of(rows, [&](const SheetLine& line) {
      const SheetCells row = filled(cells(line));
      return row.empty() || is_name(row.front());
    });
    const bool fits_columns = std::ranges::all_of(across, is_name);
    if (!has_headings && !fits_rows && !fits_columns) return false;

    std::for_each(lines_.begin(), top, [&](const SheetLine& line) { skip_title(line); });
    if (has_headings)
      read_under_headings(rows);
    else if (fits_rows && (!fits_columns || stands_out(across[0]) != stands_out(across[1])))
      read_rows(rows);
    else if (fits_rows && rows.size() > 1 && !stands_out(across[1]))
      throw Error("the players may be in the rows or in the columns; put a colon after each name",
                  top->number);
    else
      read_columns(rows);
    return true;
  }

  void read_under_headings(std::span<const SheetLine> rows) {
    SheetCells headings = cells(rows.front());
    const auto names =
        static_cast<std::size_t>(std::ranges::find_if(headings, heads_names) - headings.begin());
    std::optional<std::size_t> current;
    for (const SheetLine& line : rows.subspan(1)) {
      const SheetCells row = cells(line);
      if (names < row.size() && !row[names].empty()) current = player(row[names], line.number);
      if (!current) throw Error("the row has no name", line.number);
      headings.resize(std::max(headings.size(), row.size()));
      for (std::size_t column = 0; column < row.size(); ++column)
        if (column != names && !heads_other_facts(headings[column])) give(*current, row[column]);
    }
  }

  void read_rows(std::span<const SheetLine> rows) {
    for (const SheetLine& line : rows) {
      const SheetCells row = filled(cells(line));
      for (std::size_t column = 0; column < row.size(); ++column)
        give(player(row[0], line.number), column == 0 ? "" : row[column]);
    }
  }

  void read_columns(std::span<const SheetLine> rows) {
    SheetCells names = cells(rows.front());
    std::ranges::replace_if(names, heads_other_facts, "");
    for (const std::string_view name : filled(names)) player(name, rows.front().number);
    for (const SheetLine& line : rows.subspan(1))
      for (std::size_t column = 0; const std::string_view cell : cells(line)) {
        const std::string name = column < names.size() ? names[column] : "";
        if (name.empty() && has_scoring_word(cell))
          throw Error(in_quotes(cell) + " is in a column with no name", line.number);
        if (!name.empty()) give(player(name, line.number), cell);
        ++column;
      }
  }

  bool is_name_alone(const SheetLine& line) const {
    const std::string_view text = without_decoration(line.text);
    const std::vector<std::string> words = words_on(text);
    if (words.empty() || words.size() > 3 || has_any(text, ",;\t:") || is_digit(text.front()))
      return false;
    if (marked_names_ == 0 && line.follows_gap && may_be_name(text) &&
        (words.size() == 1 || std::ranges::all_of(words, is_capitalised)))
      return true;
    if (!std::ranges::all_of(words, is_capitalised)) return false;
    if (has_scoring_word(text))
      return stands_out(text) && marked_names_ <= (line.follows_gap ? 1 : 0);
    return line.follows_gap || (stands_out(text) && !words_are_below_mark_);
  }

  void read_lines() {
    for (auto line = lines_.begin(); line != lines_.end(); ++line) {
      const auto next = std::next(line);
      const bool has_words_below = next != lines_.end() && end_of_name(next->text) == npos;
      if (const std::size_t mark = end_of_name(line->text); mark != npos)
        read_marked_name(*line, mark);
      else if (is_name_alone(*line) && (lists_.empty() ? has_words_below && !is_name_alone(*next)
                                                       : has_words_below || marked_names_ == 0))
        read_name_alone(*line);
      else if (starts_like_name(line->text) &&
               (lists_.empty() ? marked_names_ == 0 && has_scoring_word(line->text)
                               : names_start_lines_))
        read_name_and_words(*line);
      else if (lists_.empty())
        skip_title(*line);
      else
        read_words(*line, has_words_below);
    }
  }

  void read_marked_name(const SheetLine& line, std::size_t mark) {
    const std::string_view name = trimmed(line.text.substr(0, mark), " \t\"*-,;|");
    const std::string_view words = line.text.substr(mark + 1);
    if (name.empty()) throw Error("there is no name before the colon", line.number);
    if (find_colon(words) != npos && end_of_name(words) != npos)
      throw Error("there is a second colon; give each player a line", line.number);
    current_ = player(name, line.number);
    give(current_, words);
    words_are_below_mark_ = words_on(words).empty();
  }

  void read_name_alone(const SheetLine& line) {
    const std::string_view name = without_decoration(line.text);
    current_ = player(name, line.number);
    if (marked_names_ > 0)
      notes_.emplace_back(
          formatted("{} on line {} was taken for a name", in_quotes(name), line.number));
  }

  void read_name_and_words(const SheetLine& line) {
    names_start_lines_ = true;
    const std::string name = words_on(line.text).front();
    current_ = player(name, line.number);
    give(current_, line.text.substr(line.text.find(name) + name.size()));
  }

  void read_words(const SheetLine& line, bool has_words_below) {
    const bool may_head_a_list =
        has_words_below && words_on(line.text).size() == 1 &&
        (stands_out(line.text) ||
         (marked_names_ > 0 && !words_are_below_mark_ && may_be_name(line.text)));
    if (may_head_a_list || starts_like_name(line.text) ||
        (names_start_lines_ && !has_scoring_word(line.text.substr(0, line.text.find(' ')))))
      notes_.emplace_back(formatted("line {} goes to {}; if it starts with a name, add a colon",
                                    line.number, lists_[current_].name));
    give(current_, line.text);
  }

  std::vector<SheetLine> lines_;
  const ScoreTest& scores_;
  Notes& notes_;
  bool words_are_capitalised_ = false;
  std::ptrdiff_t marked_names_ = 0;  ///< By a colon or a dash.
  char separator_;
  bool names_start_lines_ = false, words_are_below_mark_ = false;
  std::vector<PlayerList> lists_;
  std::map<std::size_t, std::string> written_;  ///< By each player.
  std::size_t current_ = 0;
};

}  // namespace

std::vector<PlayerList> parse_score_sheet(std::string_view text, const ScoreTest& scores,
                                          Notes& notes) {
  std::string storage;
  return SheetReader(tidy(text, storage), scores, notes).read();
}

}  // namespace boggle
