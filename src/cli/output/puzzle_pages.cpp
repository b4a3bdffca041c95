#include "cli/output/puzzle_pages.hpp"

#include "pages/sheet_texts.hpp"
#include "text/format.hpp"
#include "text/utf8.hpp"

#include <boggle/notation.hpp>

#include <map>

namespace boggle::cli {
namespace {

/// Lengths are hundredths of the board's longer side.
Json dice_of(const Board& board) {
  const double pitch = 100.0 / std::max(board.rows(), board.cols());
  Json all = Json::array();
  for (Cell cell; cell.row < board.rows(); ++cell.row)
    for (cell.col = 0; cell.col < board.cols(); ++cell.col) {
      if (board.is_hole(cell)) continue;
      const double x = (100 - pitch * board.cols()) / 2 + pitch * cell.col;
      const double y = (100 - pitch * board.rows()) / 2 + pitch * cell.row;
      const std::string letter = board.letter(cell);
      const double size = pitch * std::min(0.55, 0.95 / static_cast<double>(display_width(letter)));
      all.push_back({{"x", x},
                     {"y", y},
                     {"pitch", pitch},
                     {"letter", letter},
                     {"middle", x + pitch / 2},
                     {"baseline", y + pitch / 2 + 0.36 * size},
                     {"size", size}});
    }
  return all;
}

Json lengths_of(const Puzzle& puzzle) {
  std::map<std::size_t, Json> by_length;
  for (const PuzzleWord& word : puzzle.required)
    by_length[to_utf32(word.text).size()].push_back(
        {{"word", word.spelled}, {"is_theme", word.text == puzzle.theme}});
  Json lengths = Json::array();
  for (const auto& [letters, words] : by_length)
    lengths.push_back({{"letters", letters}, {"count", words.size()}, {"words", words}});
  return lengths;
}

Json fields_of(const Puzzle& puzzle, std::size_t number, const PuzzleBook& book) {
  const Json& texts = sheet_texts(book.folding.language);
  Json bonus = Json::array();
  for (const PuzzleWord& word : puzzle.bonus)
    if (!word.is_sensitive) bonus.push_back({{"word", word.spelled}});
  std::int64_t points = 0;
  for (const PuzzleWord& word : puzzle.required) points += word.points;
  std::string stars;
  for (int star = 0; star < Puzzle::hardest; ++star) stars += star < puzzle.difficulty ? "★" : "☆";
  const auto or_false = [](const std::string& text) {
    return text.empty() ? Json(false) : Json(text);
  };
  const auto theme = std::ranges::find(puzzle.required, puzzle.theme, &PuzzleWord::text);
  const bool is_numbered = puzzle.date.empty() && book.puzzles.size() > 1;
  return {
      {"title", book.title_of(puzzle).empty() ? texts.at("title") : Json(book.title_of(puzzle))},
      {"label",
       or_false(is_numbered ? formatted("{} {}", texts.at("puzzle").get<std::string>(), number)
                            : long_date(puzzle.date, book.folding.language))},
      {"number", number},
      {"date", or_false(puzzle.date)},
      {"theme", or_false(theme == puzzle.required.end() ? "" : theme->spelled)},
      {"difficulty", puzzle.difficulty},
      {"stars", or_false(puzzle.difficulty > 0 ? stars : "")},
      {"board", to_string(puzzle.board)},
      {"dice", dice_of(puzzle.board)},
      {"count", puzzle.required.size()},
      {"points", points},
      {"lengths", lengths_of(puzzle)},
      {"has_bonus", !bonus.empty()},
      {"bonus", bonus}};
}

}  // namespace

void check_printable(Size size) {
  if (size.rows > 10 || size.cols > 10)
    throw Error(ErrorCode::past_limit, "a sheet takes boards of up to 10 by 10");
}

Json page_fields(const PuzzleBook& book, Paper paper, Pages pages) {
  Json texts = sheet_texts(book.folding.language);
  texts["moves"] = texts.at(book.diagonals ? "any_way" : "straight");
  Json puzzles = Json::array();
  for (const Puzzle& puzzle : book.puzzles) {
    check_printable(puzzle.board.size());
    puzzles.push_back(fields_of(puzzle, puzzles.size() + 1, book));
  }
  return {{"language", code_of(book.folding.language)},
          {"text", texts},
          {"title", book.title.empty() ? texts.at("title") : Json(book.title)},
          {"paper", paper_names.at(static_cast<std::size_t>(paper))},
          {"width", paper == Paper::a4 ? "210mm" : "8.5in"},
          {"height", paper == Paper::a4 ? "297mm" : "11in"},
          {"with_puzzles", pages != Pages::answers},
          {"with_answers", pages != Pages::puzzles},
          {"puzzles", puzzles}};
}

}  // namespace boggle::cli
