#include <boggle/notation.hpp>

namespace boggle {

std::string to_string(const Board& board) {
  std::string text;
  for (int row = 0; row < board.rows(); ++row) {
    if (row > 0) text += '/';
    for (int col = 0; col < board.cols(); ++col) {
      const Tile tile = board.tile({row, col});
      const std::u32string_view spelling = board.tiles().spelling(tile);
      if (tile == TileSet::hole)
        text += '.';
      else if (tile != TileSet::qu && (spelling.size() > 1 || spelling == U"Q"))
        text += '[' + board.letter({row, col}) + ']';
      else
        text += board.letter({row, col});
    }
  }
  if (board.rows() == 1) text += '/';
  return text;
}

}  // namespace boggle
