#include "cli/options/puzzle_plan.hpp"

#include "cli/options/typed_dates.hpp"
#include "text/date.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/table.hpp"

namespace boggle::cli {
namespace {

using Cells = std::span<const std::string_view>;

/// A `day` holds dates, or only weekdays or numbers.
enum class Column : std::uint8_t { date, difficulty, board, title, theme, day, other };

/// The one that the most lines have.
char separator_of(std::string_view text) {
  return std::ranges::max({',', ';', '\t'}, {}, [text](char separator) {
    std::size_t lines = 0;
    for (std::string_view rest = text; !rest.empty();)
      lines += has_any(take_until(rest, '\n'), {&separator, 1}) ? 1U : 0U;
    return lines;
  });
}

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }
bool is_figures(std::string_view text) { return text.find_first_not_of("0123456789-/.):") == npos; }

bool has_word_of(std::string_view cell, std::string_view words) {
  while (!cell.empty()) {
    const std::string_view word = trimmed(take_until(cell, ' '), ":");
    for (std::string_view rest = words; !rest.empty();)
      if (equal_but_for_case(word, take_until(rest, ' '))) return true;
  }
  return false;
}

Column column_headed(std::string_view cell) {
  constexpr std::array headings{"date datum fecha data",
                                "difficulty level schwierigkeit difficulté dificultad",
                                "board grid",
                                "title titel titre título",
                                "theme themes word thema thème tema",
                                "day tag jour día"};
  return static_cast<Column>(
      std::ranges::find_if(headings, [&](const char* words) { return has_word_of(cell, words); }) -
      headings.begin());
}

class PlanReader {
public:
  PlanReader(Setup& setup, Notes* notes) : setup_(setup), notes_(notes) {}

  /// All above the headings is a title.
  void find_headings(Cells cells, std::size_t line) {
    const auto is_heading = [](std::string_view cell) {
      return column_headed(cell) != Column::other;
    };
    const auto is_figure = [&](std::string_view cell) {
      return !cell.empty() && (is_figures(cell) || date_in(cell));
    };
    if (line > 6 || !columns_.empty() || std::ranges::count(cells, "") + 1 >= std::ssize(cells) ||
        std::ranges::none_of(cells, is_heading) || std::ranges::any_of(cells, is_figure))
      return;
    headings_line_ = line;
    for (const std::string_view cell : cells) {
      const Column column = column_headed(cell);
      columns_.push_back(has(column) ? Column::other : column);
    }
    for (std::size_t place = 0; place < cells.size() && !has(Column::theme); ++place)
      if (columns_[place] == Column::other && !cells[place].empty())
        notes_->emplace_back(formatted(R"(the column {} is not used; for themes, head it "theme")",
                                       in_quotes(cells[place])));
  }

  void add_row(Cells cells, std::size_t line) try {
    if (line <= headings_line_ || cells[0].starts_with("```")) return;
    if (plans_.empty() && columns_.empty() && is_title(cells[0])) {
      notes_->emplace_back(formatted("line {} was skipped as a heading", line));
      return;
    }
    line_ = line;
    PuzzlePlan& plan = plans_.emplace_back();
    if (columns_.empty()) read_unheaded(cells);
    for (std::size_t place = 0; place < std::min(cells.size(), columns_.size()); ++place)
      if (!cells[place].empty()) read(columns_[place], cells[place]);
    if (plans_.size() == 1 && columns_.empty() && has_any(plan.theme, " "))
      notes_->emplace_back(formatted("{} is the first theme; if it is a title, start it with #",
                                     in_quotes(plan.theme)));
    if (!plan.board) setup_.puzzle_maker().check_theme(plan.theme);
  } catch (const Error& error) {
    throw error.at(line);
  }

  std::vector<PuzzlePlan> plans() && {
    if (plans_.empty()) throw Error("there is no puzzle in it");
    for (std::size_t place = 0; const std::string& date : settled(dates_, notes_))
      plans_[plan_of_date_[place++]].date = date;
    return std::move(plans_);
  }

private:
  static bool is_title(std::string_view cell) {
    return cell.ends_with(':') || equal_but_for_case(cell, "word") ||
           equal_but_for_case(cell, "date") || has_word_of(cell, "theme themes puzzles");
  }

  bool has(Column column) const { return std::ranges::count(columns_, column) > 0; }
  bool has_date() const {
    return !plan_of_date_.empty() && plan_of_date_.back() + 1 == plans_.size();
  }
  std::optional<TypedDate> date_in(std::string_view cell) const {
    return typed_date(cell, setup_.folding().language);
  }

  void read_date(std::string_view cell) {
    // A spreadsheet's own number for a day.
    constexpr Day first_day = std::chrono::year(1899) / 12 / 30;
    const auto serial = cell.size() == 5 ? to_number<int>(cell) : std::nullopt;
    const auto date =
        serial ? date_in(date_of(first_day + std::chrono::days(*serial))) : date_in(cell);
    if (!date) throw Error(in_quotes(cell) + " is not a date; write it as 2027-01-31");
    if (has_date()) throw Error("there are two dates");
    dates_.emplace_back(*date).line = line_;
    plan_of_date_.push_back(plans_.size() - 1);
  }

  void read(Column column, std::string_view cell) {
    PuzzlePlan& plan = plans_.back();
    if (column == Column::date || (column == Column::day && !has(Column::date) && date_in(cell)))
      read_date(cell);
    if (column == Column::difficulty) plan.difficulty = difficulty_in(cell);
    if (column == Column::board) plan.board = setup_.board(cell);
    if (column == Column::title) plan.title = cell;
    if (column == Column::theme) plan.theme = cell;
  }

  static int difficulty_in(std::string_view cell) try {
    // A spreadsheet gives decimals to a column of numbers that has gaps.
    const bool is_whole = cell.size() > 2 && has_any(cell.substr(1, 1), ".,") &&
                          cell.find_first_not_of('0', 2) == npos;
    for (int difficulty = 1; const char* const name : {"easy", "medium", "hard"}) {
      if (equal_but_for_case(cell, name)) return difficulty;
      difficulty += 2;
    }
    return parse_difficulty(is_whole ? cell.substr(0, 1) : cell);
  } catch (const Error& error) {
    throw error.after("the difficulty ");
  }

  /// Each cell is known by its looks. A number is the row's if it is first, and else a difficulty.
  void read_unheaded(Cells given) {
    std::vector<std::string_view> cells(given.begin(), given.end());
    std::erase(cells, "");
    if (std::string_view rest = cells[0]; cells.size() == 1 && !date_in(rest))
      if (const std::string_view first = take_until(rest, ' '); is_figures(first) && !rest.empty())
        cells = {first, trimmed(rest, " -:")};
    for (std::size_t place = 0; place < cells.size(); ++place) {
      const std::string_view cell = cells[place];
      if (date_in(cell)) {
        read_date(cell);
      } else if (is_figures(cell)) {
        if (cell.size() == 4 && has_date() && dates_.back().year == 0)
          dates_.back().year = to_number<int>(cell).value_or(0);  // "Oct 31, 2027" with no quotes.
        else if (place > 0)
          read(Column::difficulty, cell);
      } else if (has_any(cell, "/")) {
        read(Column::board, cell);
      } else if (!has_digit(cell) || cells.size() == 1) {
        if (!plans_.back().theme.empty())
          throw Error(R"(there are several words; give one a line, or head its column "theme")");
        read(Column::theme, cell);
      } else if (notes_ != nullptr) {
        notes_->emplace_back(formatted("skipped {} on line {}, since a theme has no digits",
                                       in_quotes(cell), line_));
      }
    }
  }

  Setup& setup_;
  Notes* notes_;
  std::vector<Column> columns_;
  std::size_t headings_line_ = 0;
  std::size_t line_ = 0;
  std::vector<PuzzlePlan> plans_;
  std::vector<TypedDate> dates_;
  std::vector<std::size_t> plan_of_date_;
};

}  // namespace

std::vector<PuzzlePlan> plans_in(std::string_view text, Setup& setup, Notes* notes) {
  PlanReader reader(setup, notes);
  std::string storage;
  const char separator = separator_of(text);
  read_table(text, separator, storage, std::bind_front(&PlanReader::find_headings, &reader));
  read_table(text, separator, storage, std::bind_front(&PlanReader::add_row, &reader));
  return std::move(reader).plans();
}

}  // namespace boggle::cli
