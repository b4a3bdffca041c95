#include "solver/large/block_grid.hpp"

#include <algorithm>

namespace boggle {

void BlockGrid::load(const Board& board, const TileCodes& tiles, Block block, int margin,
                     bool diagonals) {
  const Cell first{std::max(block.corner.row - margin, 0), std::max(block.corner.col - margin, 0)};
  const Size size{std::min(block.corner.row + block.size.rows + margin, board.rows()) - first.row,
                  std::min(block.corner.col + block.size.cols + margin, board.cols()) - first.col};
  origin_ = {first.row - 1, first.col - 1};
  stride_ = stride_for(size.cols + 2);
  offsets_ = offsets_for(stride_);
  copy_letters(board, tiles, {first, size});
  neighbours_.resize(letters_.size());
  pack_letters_around(letters_.data(), stride_, diagonals, stride_ + 1,
                      letters_.size() - stride_ - 1, neighbours_.data());
  list_starts(block);
}

Place BlockGrid::place_of(Cell cell) const {
  return static_cast<Place>(cell.row - origin_.row) * stride_ +
         static_cast<Place>(cell.col - origin_.col);
}

void BlockGrid::copy_letters(const Board& board, const TileCodes& tiles, Block area) {
  letters_.assign(static_cast<std::size_t>(area.size.rows + 2) * stride_, no_letter);
  std::array<bool, 256> is_shown{};
  for (Cell first = area.corner; first.row < area.corner.row + area.size.rows; ++first.row) {
    Code* to = &letters_[place_of(first)];
    for (const Tile tile :
         board.tiles().subspan(board.index(first), static_cast<std::size_t>(area.size.cols))) {
      *to++ = tiles[tile].length == 0 ? no_letter : tiles[tile].codes[0];
      is_shown[tile] = true;
    }
  }
  has_wildcards_ = is_shown[TileSet::wildcard];
  long_tile_letters_ = 0;
  for (Tile tile = 0; tile != board.tile_set().size(); ++tile)
    if (is_shown[tile] && tiles[tile].length > 1)
      long_tile_letters_ |= LetterSet{1} << tiles[tile].codes[0];
}

void BlockGrid::list_starts(Block block) {
  for (std::vector<Place>& places : starts_) places.clear();
  for (Cell first = block.corner; first.row < block.corner.row + block.size.rows; ++first.row) {
    const Place end = place_of({first.row, first.col + block.size.cols});
    for (Place place = place_of(first); place < end; ++place)
      starts_[letters_[place]].push_back(place);
  }
}

}  // namespace boggle
