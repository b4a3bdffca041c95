#include <boggle/notation.hpp>

#include "text/letters.hpp"
#include "text/utf8.hpp"

namespace boggle {
namespace {

/// Whether two tiles would read back as something else, as a letter and an accent do.
bool would_join(char32_t before, char32_t letter) {
  const std::u32string pair{before, letter};
  return letter >= 0x80 && composed(to_utf8(pair)) != pair;
}

}  // namespace

std::string to_string(const Board& board) {
  std::string text;
  char32_t before = U'/';
  for (int row = 0; row < board.rows(); ++row) {
    if (row > 0) text += '/';
    for (int col = 0; col < board.cols(); ++col) {
      const Tile tile = board.tile({row, col});
      const std::u32string_view spelling = board.tile_set().code_points(tile);
      if (tile == TileSet::hole)
        text += '.';
      else if (tile != TileSet::qu &&
               (spelling.size() > 1 || spelling == U"Q" || would_join(before, spelling[0])))
        text += '[' + board.letter({row, col}) + ']';
      else
        text += board.letter({row, col});
      before = spelling.back();
      if (const Bonus bonus = board.bonus({row, col}); bonus != Bonus::none) {
        (text += ':') += name_of(bonus);
        before = static_cast<char32_t>(text.back());
      }
    }
  }
  if (board.rows() == 1) text += '/';
  return text;
}

}  // namespace boggle
