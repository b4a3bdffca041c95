// Lengths are millimetres.

#include "cli/puzzle_sheet.hpp"

#include "text/format.hpp"
#include "text/markup.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace boggle::cli {
namespace {

constexpr double page_width = 210;
constexpr double page_height = 297;
constexpr double margin = 16;
constexpr double text_width = page_width - 2 * margin;
constexpr double fold = 212;

std::string label(double x, double y, double size, std::string_view text,
                  std::string_view style = {}) {
  return formatted(R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}" {}>{}</text>)", x, y, size,
                   style, escaped(text)) +
         '\n';
}

std::string dice(const Board& board) {
  constexpr double top = 40;
  constexpr double room = 88;
  const double pitch = room / std::max(board.rows(), board.cols());
  const double left = (page_width - pitch * board.cols()) / 2;
  std::string svg;
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) {
      const double x = left + pitch * col;
      const double y = top + pitch * row;
      svg += formatted(
          R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx="{:.2f}" fill="{}" stroke="#000" stroke-width="0.5"/>)",
          x + 0.05 * pitch, y + 0.05 * pitch, 0.9 * pitch, 0.9 * pitch, 0.14 * pitch,
          board.is_hole({row, col}) ? "#ccc" : "none");
      if (board.is_hole({row, col})) continue;
      const std::string letter = board.letter({row, col});
      const double size = pitch * std::min(0.55, 0.95 / static_cast<double>(display_width(letter)));
      svg += label(x + pitch / 2, y + pitch / 2 + 0.36 * size, size, letter,
                   R"(text-anchor="middle" font-weight="bold")");
    }
  }
  return svg;
}

/// One for each word, as far as handwriting fits.
std::string writing_lines(std::size_t words) {
  const int columns = words <= 40 ? 4 : words <= 50 ? 5 : 6;
  const int lines = words <= 32 ? 8 : 11;
  const double pitch = (text_width + 6) / columns;
  std::string path;
  for (int line = 0; line < lines; ++line)
    for (int column = 0; column < columns; ++column)
      path += formatted("M{:.1f} {:.1f}h{:.1f}", margin + pitch * column,
                        142 + 59.5 * line / (lines - 1), pitch - 6);
  return formatted(R"(<path d="{}" stroke="#999" stroke-width="0.2"/>)", path) + '\n';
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

void append_longest_first(std::vector<PuzzleWord> found, std::vector<std::string>& words) {
  std::ranges::stable_sort(found, std::greater(),
                           [](const PuzzleWord& word) { return to_utf32(word.text).size(); });
  for (PuzzleWord& word : found) words.push_back(std::move(word.text));
}

/// In the largest type that fits.
std::string answer_key(const Puzzle& puzzle) {
  constexpr double top = 18;
  constexpr double letter_width = 0.61;
  constexpr double leading = 1.35;
  std::vector<std::string> words;
  append_longest_first(puzzle.required, words);
  if (!puzzle.bonus.empty()) words.emplace_back("Bonus words:");
  append_longest_first(puzzle.bonus, words);
  double size = 3.6;
  const auto lines = [&] {
    return wrapped(words, static_cast<std::size_t>(text_width / (letter_width * size)));
  };
  while (static_cast<double>(lines().size()) * leading * size > page_height - fold - top - 4)
    size *= 0.95;

  std::string svg = label(margin, top - 2, 4, "Answers", R"(font-weight="bold")");
  for (double y = top; const std::string& line : lines())
    svg += label(margin, y += leading * size, size, line, R"(font-family="monospace")");
  return formatted("<g transform=\"rotate(180 {} {})\">\n{}</g>\n", page_width / 2, page_height / 2,
                   svg);
}

}  // namespace

void check_printable(Size size) {
  if (size.rows > 10 || size.cols > 10) throw Error("a sheet takes boards of up to 10 by 10");
}

std::string puzzle_sheet(const Puzzle& puzzle, const Rules& rules, std::string_view title) {
  const std::string_view centred = R"(text-anchor="middle")";
  Totals totals{std::ssize(puzzle.required)};
  for (const PuzzleWord& word : puzzle.required) totals.points += word.points;
  return formatted(
             R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}mm" height="{1}mm" viewBox="0 0 {0} {1}" font-family="sans-serif">)"
             "\n"
             R"(<rect width="{0}" height="{1}" fill="#fff"/>)",
             page_width, page_height) +
         (title.empty() ? "" : label(page_width / 2, 11.5, 4.5, title, centred)) +
         label(page_width / 2, 21, 8,
               formatted("{}, {}", counted(static_cast<std::uint64_t>(totals.words), "word"),
                         counted(static_cast<std::uint64_t>(totals.points), "point")),
               R"(text-anchor="middle" font-weight="bold")") +
         label(page_width / 2, 29, 3.8,
               formatted("Find words of {} or more along tiles that touch, {}.",
                         counted(static_cast<unsigned>(rules.min_length), "letter"),
                         rules.diagonals ? "corners included" : "but not at corners"),
               centred) +
         label(page_width / 2, 34.5, 3.8, "A word may use each tile once.", centred) +
         dice(puzzle.board) + writing_lines(puzzle.required.size()) +
         formatted(
             R"(<path d="M0 {}h{}" stroke="#999" stroke-width="0.3" stroke-dasharray="2 2"/>)",
             fold, page_width) +
         answer_key(puzzle) + "</svg>\n";
}

}  // namespace boggle::cli
