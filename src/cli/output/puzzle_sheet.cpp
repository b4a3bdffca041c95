// Lays out pages/sheet.mustache. Lengths are millimetres on A4.

#include "cli/output/puzzle_sheet.hpp"

#include "pages/render.hpp"
#include "text/utf8.hpp"

namespace boggle::cli {
namespace {

constexpr double margin = 16;
constexpr double text_width = 210 - 2 * margin;
constexpr double below_board = 150;

/// One for each word, as far as handwriting fits.
Json writing_lines(std::size_t words, double room) {
  const int lines = static_cast<int>(room / (words <= 32 ? 8.5 : 7)) + 1;
  const int columns = std::clamp((static_cast<int>(words) - 1) / lines + 1, 4, 6);
  const double pitch = (text_width + 6) / columns;
  Json blanks;
  for (int line = 0; line < lines; ++line)
    for (int column = 0; column < columns; ++column)
      blanks.push_back({{"x", margin + pitch * column},
                        {"y", below_board + room * line / (lines - 1)},
                        {"length", pitch - 6}});
  return blanks;
}

std::vector<std::string> wrapped(std::span<const std::string> words, std::size_t width) {
  std::vector<std::string> lines(1);
  for (const std::string& word : words) {
    if (word.ends_with(':') || display_width(lines.back()) + display_width(word) > width)
      lines.emplace_back();
    lines.back().append(word) += ' ';
  }
  return lines;
}

/// In the largest type that fits.
void add_answers(Json& sheet, double top, double room) {
  constexpr double letter_width = 0.61;
  constexpr double leading = 1.35;
  std::vector<std::string> words;
  const Json& puzzle = sheet["puzzles"][0];
  for (const Json& length : puzzle["lengths"])
    for (const Json& entry : length["words"]) words.push_back(entry["word"]);
  if (!puzzle["bonus"].empty()) words.push_back(sheet["text"]["bonus"].get<std::string>() + ':');
  for (const Json& entry : puzzle["bonus"]) words.push_back(entry["word"]);
  double size = 3.6;
  const auto lines = [&] {
    return wrapped(words, static_cast<std::size_t>(text_width / (letter_width * size)));
  };
  while (static_cast<double>(lines().size()) * leading * size > room) size *= 0.95;

  sheet["answer_size"] = size;
  sheet["answers_top"] = top;
  for (double y = top + 2; const std::string& line : lines())
    sheet["answers"].push_back({{"y", y += leading * size}, {"words", line}});
}

}  // namespace

std::string puzzle_sheet(const PuzzleBook& book, Paper paper, Pages pages) {
  Json sheet = page_fields(book, paper, pages);
  const bool has_fold = pages == Pages::both;
  sheet["has_fold"] = has_fold;
  sheet["start"] = sheet["text"]["direction"] == "rtl" ? margin + text_width : margin;
  sheet["blanks"] = writing_lines(book.puzzles.at(0).required.size(), has_fold ? 56 : 128);
  add_answers(sheet, has_fold ? margin : below_board, has_fold ? 63 : 128);
  return render("sheet", sheet);
}

}  // namespace boggle::cli
