#include "referee/grading/faulty_tracing.hpp"

#include "text/utf8.hpp"

#include <algorithm>
#include <vector>

namespace boggle::referee {
namespace {

class WordSearch {
public:
  WordSearch(const FaultyTracing& tracing, const Board& board, bool diagonals)
      : tracing_(tracing), board_(board), diagonals_(diagonals) {}

  bool goes_on_at(Cell cell, std::u32string_view rest) {
    if (!board_.contains(cell) || !tracing_.enters(cell, board_.size()) ||
        std::ranges::count(path_, cell) > 0)
      return false;
    std::u32string_view tile = board_.code_points(cell);
    if (board_.tile(cell) == TileSet::qu && tracing_.qu != FaultyTracing::Qu::whole)
      tile = tracing_.qu == FaultyTracing::Qu::q_alone ? U"Q" : U"#";
    if (!rest.starts_with(tile)) return false;
    rest.remove_prefix(tile.size());

    path_.push_back(cell);
    bool is_found = rest.empty();
    for (int step = 0; step < 9 && !is_found; ++step) {
      const int rows = step / 3 - 1;
      const int cols = step % 3 - 1;
      if ((diagonals_ || rows * cols == 0) && tracing_.steps(rows, cols))
        is_found = goes_on_around({cell.row + rows, cell.col + cols}, rest);
    }
    path_.pop_back();
    return is_found;
  }

private:
  /// Off the edge, a search may come back on the far side, or in the next row of a flat array.
  bool goes_on_around(Cell cell, std::u32string_view rest) {
    if (board_.contains(cell) || !tracing_.wraps) return goes_on_at(cell, rest);
    const int rows = board_.rows();
    const int cols = board_.cols();
    const int flat = (cell.row * cols + cell.col + 2 * rows * cols) % (rows * cols);
    return goes_on_at({(cell.row + rows) % rows, (cell.col + cols) % cols}, rest) ||
           goes_on_at({flat / cols, flat % cols}, rest);
  }

  const FaultyTracing& tracing_;
  const Board& board_;
  bool diagonals_;
  std::vector<Cell> path_;
};

}  // namespace

bool FaultyTracing::finds(std::string_view word, const Board& board, bool diagonals) const {
  const std::u32string letters = to_utf32(word);
  WordSearch search(*this, board, diagonals);
  for (int row = 0; row < board.rows(); ++row)
    for (int col = 0; col < board.cols(); ++col)
      if (starts_at({row, col}, board.size()) && search.goes_on_at({row, col}, letters))
        return true;
  return false;
}

}  // namespace boggle::referee
