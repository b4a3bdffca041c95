#include "player/protocol.hpp"

#include "text/format.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <algorithm>

namespace boggle::protocol {

std::string greeting(const Rules& rules) {
  // A preset's table pays below its minimum, and a bot that reads only the table should see 0.
  const int listed = std::max(static_cast<int>(rules.table.figures().size()), rules.min_length);
  std::vector<int> points;
  for (int letters = 1; letters <= listed; ++letters) points.push_back(rules.points(letters));
  return formatted("boggle {}\nrules min-length={} diagonals={} points={} extra={}\n", version,
                   rules.min_length, rules.diagonals ? "yes" : "no", joined(points, ","),
                   rules.table.extra());
}

std::string word_list(const Dictionary& dictionary) {
  std::string text = formatted("words {}\n", dictionary.size());
  dictionary.for_each([&](std::string_view word, int) { text.append(word) += '\n'; });
  return text;
}

std::string board_message(const Board& board, std::chrono::microseconds time) {
  std::string text = formatted("board {} {} {}\n", board.rows(), board.cols(), time.count());
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) {
      for (const char32_t letter : board.code_points({row, col})) append_utf8(text, letter);
      text += col + 1 < board.cols() ? ' ' : '\n';
    }
  }
  return text;
}

Rules parse_rules(std::string_view keys) {
  Rules rules;
  int extra = 0;
  while (!keys.empty()) {
    std::string_view value = take_until(keys, ' ');
    const std::string_view key = take_until(value, '=');
    if (key == "min-length") rules.min_length = to_number<int>(value).value_or(rules.min_length);
    if (key == "diagonals") rules.diagonals = value != "no";
    if (key == "points") rules.table = PointsTable::parse(value);
    if (key == "extra") extra = to_number<int>(value).value_or(0);
  }
  rules.table = {rules.table.figures(), extra};
  return rules;
}

Board parse_rows(Size size, std::span<const std::string> rows) {
  TileSet tiles;
  std::vector<Tile> cells;
  for (std::string_view row : rows)
    while (!row.empty())
      if (const std::string_view tile = take_until(row, ' '); !tile.empty())
        cells.push_back(tiles.add(to_utf32(tile)));
  return {size, std::move(cells), std::move(tiles)};
}

}  // namespace boggle::protocol
