#include <boggle/board.hpp>

#include "core/size.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/utf8.hpp"

#include <boggle/error.hpp>
#include <boggle/limits.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace boggle {

Tile TileSet::add(std::u32string_view letters) {
  if (letters.size() == 1 && letters[0] >= U'A' && letters[0] <= U'Z')
    return static_cast<Tile>(letters[0] - U'A');
  for (Tile tile = qu; tile != size(); ++tile)
    if (code_points(tile) == letters) return tile;

  const auto is_capital = [](char32_t c) { return is_letter(c) && to_upper_case(c) == c; };
  if (letters.empty() || !std::ranges::all_of(letters, is_capital))
    throw Error(formatted("{} is not a tile of upper-case letters", in_quotes(to_utf8(letters))));
  if (letters.size() > limits::tile_letters)
    throw Error(ErrorCode::past_limit,
                formatted("the tile {} is past the limit of {} letters",
                          in_quotes(to_utf8(letters)), limits::tile_letters));
  if (size() == limits::different_tiles)
    throw Error(ErrorCode::past_limit,
                formatted("the board is past the limit of {} different tiles besides A to Z and Qu",
                          limits::different_tiles - usual));
  others_.emplace_back(letters);
  return static_cast<Tile>(size() - 1);
}

std::u32string_view TileSet::code_points(Tile tile) const {
  constexpr std::u32string_view single = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ #?";
  if (tile == qu) return U"QU";
  return tile < usual ? single.substr(tile, 1) : others_.at(tile - usual);
}

void check_tiles(std::span<const Tile> cells, const TileSet& tiles) {
  Tile highest = 0;
  for (const Tile tile : cells) highest = std::max(highest, tile);
  if (highest >= tiles.size()) throw Error("a cell holds a tile that is not in the board's set");
}

Board::Board(Size size, std::vector<Tile> cells, TileSet tiles)
    : size_(checked_size(size.rows, size.cols)),
      cells_(std::move(cells)),
      tiles_(std::move(tiles)) {
  if (cells_.size() != size.cell_count())
    throw Error(formatted("a board of {}x{} has {}, not {}", rows(), cols(),
                          counted(size.cell_count(), "tile"), with_commas(cells_.size())));
  check_tiles(cells_, tiles_);
}

std::string_view name_of(Bonus bonus) {
  constexpr std::array<std::string_view, 5> names{"", "DL", "TL", "DW", "TW"};
  return names.at(static_cast<std::size_t>(bonus));
}

Board Board::with_bonuses(std::vector<Bonus> bonuses) const {
  if (bonuses.size() != cells_.size()) throw Error("there must be a bonus, or none, for each cell");
  bool has_any = false;
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    if (name_of(bonuses[cell]).empty()) continue;
    if (cells_[cell] == TileSet::hole) throw Error("a hole cannot have a bonus");
    has_any = true;
  }
  Board board = *this;
  board.bonuses_ = has_any ? std::move(bonuses) : std::vector<Bonus>();
  return board;
}

std::string Board::letter(Cell cell) const {
  if (!contains(cell)) throw std::out_of_range("the cell is not on the board");
  std::string shown;
  for (const char32_t c : code_points(cell))
    append_utf8(shown, shown.empty() ? c : to_lower_case(c, tiles_.language_));
  return shown;
}

std::string Board::spelling(Cell cell) const {
  if (!contains(cell)) throw std::out_of_range("the cell is not on the board");
  return to_utf8(code_points(cell));
}

std::size_t Board::tile_count() const {
  return cells_.size() - static_cast<std::size_t>(std::ranges::count(cells_, TileSet::hole));
}

std::size_t Board::wildcard_count() const {
  return static_cast<std::size_t>(std::ranges::count(cells_, TileSet::wildcard));
}

Neighbours Board::neighbours(Cell cell, bool diagonals) const {
  Neighbours result;
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      const Cell next{cell.row + down, cell.col + right};
      const bool touches = next != cell && (diagonals || down == 0 || right == 0);
      if (touches && contains(next) && tile(next) != TileSet::hole)
        result.cells_[result.size_++] = next;
    }
  }
  return result;
}

bool operator==(const Board& a, const Board& b) {
  return a.size_ == b.size_ && a.bonuses_ == b.bonuses_ &&
         std::ranges::equal(a.cells_, b.cells_, [&](Tile x, Tile y) {
           return a.tiles_.code_points(x) == b.tiles_.code_points(y);
         });
}

}  // namespace boggle
