#pragma once

#include "dictionary/index.hpp"
#include "solver/node_values.hpp"
#include "solver/tile_codes.hpp"

#include <boggle/solver.hpp>

#include <cstdint>
#include <vector>

namespace boggle::cli {

/// The textbook's recursive search over the same trie, as the benchmark's yardstick. It has the
/// classic rules and takes no wildcards.
class PlainSearch {
public:
  explicit PlainSearch(const Dictionary& dictionary)
      : trie_(trie_of(dictionary, Index::forward)), tiles_(trie_.alphabet), marks_(trie_) {}

  Totals score(const Board& board) {
    board_ = &board;
    tiles_.use(board.tile_set());
    found_ = marks_.next_board();
    used_.assign(board.tiles().size(), 0);
    totals_ = {};
    for (int row = 0; row < board.rows(); ++row)
      for (int col = 0; col < board.cols(); ++col) visit({row, col}, Trie::root, 0);
    return totals_;
  }

private:
  void visit(Cell cell, NodeId node, int letters) {
    const CodedTile& tile = tiles_[board_->tile(cell)];
    std::uint8_t& used = used_[board_->index(cell)];
    if (used != 0 || tile.length == 0) return;
    for (const Code code : std::span(tile.codes).first(tile.length)) {
      if (!trie_.has_child(node, code)) return;
      node = trie_.child(node, code);
    }
    letters += tile.length;
    if (trie_.nodes[node].is_word() && rules_.is_long_enough(letters) && found_.add(node)) {
      totals_.words += 1;
      totals_.points += rules_.points(letters);
    }

    used = 1;
    for (int row = cell.row - 1; row <= cell.row + 1; ++row)
      for (int col = cell.col - 1; col <= cell.col + 1; ++col)
        if (board_->contains({row, col})) visit({row, col}, node, letters);
    used = 0;
  }

  const Trie& trie_;
  const Rules rules_;
  TileCodes tiles_;
  WordMarks marks_;
  WordMarks::Current found_{};
  const Board* board_ = nullptr;
  std::vector<std::uint8_t> used_;
  Totals totals_;
};

}  // namespace boggle::cli
