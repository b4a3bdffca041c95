#include "solver/block_grid.hpp"

#include <algorithm>

namespace boggle {

void BlockGrid::load(const Board& board, const TileCodes& tiles, Block block, int margin,
                     bool diagonals) {
  const Cell first{std::max(block.corner.row - margin, 0), std::max(block.corner.col - margin, 0)};
  const Size size{std::min(block.corner.row + block.size.rows + margin, board.rows()) - first.row,
                  std::min(block.corner.col + block.size.cols + margin, board.cols()) - first.col};
  origin_ = {first.row - 1, first.col - 1};
  stride_ = static_cast<Place>(size.cols + 2);
  // Right, down, and the two diagonals, each before its opposite.
  offsets_ = {1,           0 - 1U,          stride_,     0 - stride_,
              stride_ + 1, 0 - stride_ - 1, stride_ - 1, 1 - stride_};
  copy_letters(board, tiles, {first, size});
  pack_neighbours(diagonals);
  list_starts(block);
}

BlockGrid::Place BlockGrid::place_of(Cell cell) const {
  return static_cast<Place>(cell.row - origin_.row) * stride_ +
         static_cast<Place>(cell.col - origin_.col);
}

void BlockGrid::copy_letters(const Board& board, const TileCodes& tiles, Block area) {
  letters_.assign(Size{area.size.rows + 2, area.size.cols + 2}.cell_count(), no_letter);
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

void BlockGrid::pack_neighbours(bool diagonals) {
  const std::uint32_t hidden = diagonals ? 0 : no_letter * 0x01010000U;
  const std::size_t down = stride_;
  neighbours_.resize(letters_.size());
  const Code* const letters = letters_.data();
  Neighbours* const neighbours = neighbours_.data();
  const auto pack = [&](std::size_t a, std::size_t b, std::size_t c, std::size_t d) {
    return hidden | letters[a] | std::uint32_t{letters[b]} << 8 | std::uint32_t{letters[c]} << 16 |
           std::uint32_t{letters[d]} << 24;
  };
  for (std::size_t at = down + 1, end = letters_.size() - down - 1; at < end; ++at)
    neighbours[at] = {pack(at + 1, at + down, at + down + 1, at + down - 1),
                      pack(at - 1, at - down, at - down - 1, at - down + 1)};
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
