#include "console/drawing.hpp"

#include "console/console.hpp"
#include "text/format.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace boggle::cli {
namespace {

std::string face(const Board& board, Cell cell) {
  if (board.is_hole(cell)) return "·";
  const std::string_view bonus = name_of(board.bonus(cell));
  return bonus.empty() ? board.letter(cell) : formatted("{}:{}", board.letter(cell), bonus);
}

std::size_t widest_face(const Board& board, Cell first, Cell last) {
  std::size_t width = 2;
  for (int row = first.row; row <= last.row; ++row)
    for (int col = first.col; col <= last.col; ++col)
      width = std::max(width, display_width(face(board, {row, col})));
  return width;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  for (; times > 0; --times) result += text;
  return result;
}

void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

/// The arrows of a path, on a grid of twice the board's fineness: cells are at even coordinates.
std::map<Cell, std::string_view> arrows_of(std::span<const Cell> path) {
  constexpr std::array<std::string_view, 9> by_direction{"↖", "↑", "↗", "←", "",
                                                         "→", "↙", "↓", "↘"};
  std::map<Cell, std::string_view> arrows;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Cell from = path[i - 1];
    const Cell to = path[i];
    const int direction = 3 * (to.row - from.row + 1) + to.col - from.col + 1;
    std::string_view& arrow = arrows[{from.row + to.row, from.col + to.col}];
    arrow = arrow.empty() ? by_direction.at(static_cast<std::size_t>(direction)) : "╳";
  }
  return arrows;
}

}  // namespace

std::string draw_board(const Board& board, std::size_t width) {
  constexpr int most_rows = 40;
  const auto cols = static_cast<std::size_t>(board.cols());
  if (board.rows() > most_rows || cols > width) return {};
  const std::size_t face_width = widest_face(board, {}, {board.rows() - 1, board.cols() - 1});
  const std::size_t inside = cols * (face_width + 1) + 1;
  if (inside + 3 > width) return {};

  const std::string rule = repeated("─", inside + 1);
  const std::string side = styled("│", Style::dim);
  std::string text = styled("╭" + rule + "╮", Style::dim) + '\n';
  for (int row = 0; row < board.rows(); ++row) {
    std::string faces = "  ";
    for (int col = 0; col < board.cols(); ++col)
      faces += padded(face(board, {row, col}), face_width + 1);
    text += formatted("{0}{1}{0}\n", side, styled(faces, Style::bold));
  }
  return text + styled("╰" + rule + "╯", Style::dim) + '\n';
}

std::string draw_path(const Board& board, std::span<const Cell> path) {
  constexpr int most_side = 8;
  Cell first{};
  Cell last{board.rows() - 1, board.cols() - 1};
  std::string text;
  if (board.rows() > most_side || board.cols() > most_side) {
    const auto [top, bottom] = std::ranges::minmax(path, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(path, {}, &Cell::col);
    first = {top.row, left.col};
    last = {bottom.row, right.col};
    text = formatted("  from row {}, column {}:\n", first.row + 1, first.col + 1);
  }

  const std::size_t face_width = widest_face(board, first, last);
  const std::map<Cell, std::string_view> arrows = arrows_of(path);
  for (int y = 2 * first.row; y <= 2 * last.row; ++y) {
    text += "    ";
    for (int x = 2 * first.col; x <= 2 * last.col; ++x) {
      const std::size_t width = x % 2 == 0 ? face_width : 2;
      if (const auto arrow = arrows.find({y, x}); arrow != arrows.end()) {
        text += styled(arrow->second, Style::green) + std::string(width - 1, ' ');
      } else if (const Cell cell{y / 2, x / 2}; x % 2 == 0 && y % 2 == 0) {
        const std::string letters = face(board, cell);
        const bool is_used = std::ranges::find(path, cell) != path.end();
        text += is_used ? styled(styled(letters, Style::bold), Style::green)
                        : styled(letters, Style::dim);
        text.append(width - display_width(letters), ' ');
      } else {
        text.append(width, ' ');
      }
    }
    end_line(text);
  }
  return text;
}

std::string in_columns(std::span<const std::string> items, std::size_t width) {
  constexpr std::size_t gap = 2;
  if (items.empty()) return {};
  std::vector<std::size_t> widths;
  widths.reserve(items.size());
  for (const std::string& item : items) widths.push_back(display_width(item));
  std::ranges::sort(widths);

  // A far wider item spans several columns, so that one long entry does not thin out the rest.
  const std::size_t pitch = *(std::ranges::upper_bound(widths, 2 * widths.front()) - 1) + gap;
  std::string text;
  std::size_t column = 0;
  for (const std::string& item : items) {
    const std::size_t item_width = display_width(item);
    if (column > 0 && gap + column + item_width > width) {
      end_line(text);
      column = 0;
    }
    if (column == 0) text.append(gap, ' ');
    const std::size_t span = (item_width + gap + pitch - 1) / pitch * pitch;
    text += padded(item, span);
    column += span;
  }
  end_line(text);
  return text;
}

}  // namespace boggle::cli
