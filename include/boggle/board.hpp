#pragma once

#include <boggle/language.hpp>

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

/// A place on a board, counted from 0 at the top left.
struct Cell {
  int row = 0;
  int col = 0;
  friend auto operator<=>(const Cell&, const Cell&) = default;
};

struct Size {
  int rows = 0;
  int cols = 0;

  std::size_t cell_count() const {
    return static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols);
  }
  friend bool operator==(const Size&, const Size&) = default;
};

/// An index into a `TileSet`.
using Tile = std::uint8_t;

/// The spellings of tiles. The usual ones have the same index in every set and take no memory, so
/// an English board is its cells and nothing more.
class TileSet {
public:
  // A to Z are 0 to 25.
  static constexpr Tile qu = 26;
  static constexpr Tile hole = 27;      ///< Spelled "#".
  static constexpr Tile wildcard = 28;  ///< Spelled "?"; stands for any one letter.

  TileSet() = default;
  /// The language decides the small letters that a die shows, as in Turkish "Aİ" and "AI".
  explicit TileSet(Language language) : language_(language) {}

  /// The tile with this upper-case spelling, added if it is new.
  Tile add(std::u32string_view letters);

  std::u32string_view code_points(Tile tile) const;
  std::size_t size() const { return usual + others_.size(); }

private:
  friend class Board;
  static constexpr std::size_t usual = 29;
  Language language_ = Language::english;
  std::vector<std::u32string> others_;
};

/// What a place on the board adds to the words that pass through it.
enum class Bonus : std::uint8_t { none, double_letter, triple_letter, double_word, triple_word };

/// "DL", "TL", "DW" or "TW"; empty for none.
std::string_view name_of(Bonus bonus);

/// The up to eight cells that touch one cell.
class Neighbours {
public:
  const Cell* begin() const { return cells_.data(); }
  const Cell* end() const { return cells_.data() + size_; }
  std::size_t size() const { return size_; }

private:
  friend class Board;
  std::array<Cell, 8> cells_;
  std::size_t size_ = 0;
};

/// An immutable grid of tiles, a byte a cell. It needs no dictionary and threads may share it.
/// `parse_board` and `Dice::shake` are the usual ways to get one.
class Board {
public:
  /// `cells` go row by row. Throws `Error` unless they fill `size` with tiles of the set.
  Board(Size size, std::vector<Tile> cells, TileSet tiles = {});

  /// The same tiles with these bonuses, row by row. Throws `Error` unless there is one for each
  /// cell, or if a hole has any.
  Board with_bonuses(std::vector<Bonus> bonuses) const;

  int rows() const { return size_.rows; }
  int cols() const { return size_.cols; }
  Size size() const { return size_; }

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows() && cell.col >= 0 && cell.col < cols();
  }

  /// The tile as a die shows it, in UTF-8: "A", "Qu", "Th", "#" for a hole, "?" for a wildcard.
  /// Throws `std::out_of_range` for a cell that is not on the board.
  std::string letter(Cell cell) const;

  /// The same in tile form, as words have it: "QU".
  std::string spelling(Cell cell) const;

  // These take only a cell that is on the board.
  Tile tile(Cell cell) const { return cells_[index(cell)]; }
  /// The spelling, with no allocation.
  std::u32string_view code_points(Cell cell) const { return tiles_.code_points(tile(cell)); }
  bool is_hole(Cell cell) const { return tile(cell) == TileSet::hole; }
  Bonus bonus(Cell cell) const { return has_bonuses() ? bonuses_[index(cell)] : Bonus::none; }
  /// The cell's position in `tiles()`.
  std::size_t index(Cell cell) const {
    return Size{cell.row, cols()}.cell_count() + static_cast<std::size_t>(cell.col);
  }

  /// The touching cells that are not holes.
  Neighbours neighbours(Cell cell, bool diagonals) const;

  std::span<const Tile> tiles() const { return cells_; }
  const TileSet& tile_set() const { return tiles_; }
  /// The cells that are not holes.
  std::size_t tile_count() const;
  std::size_t wildcard_count() const;
  bool has_bonuses() const { return !bonuses_.empty(); }

  /// Boards are equal when they show the same tiles and bonuses in the same places.
  friend bool operator==(const Board& a, const Board& b);

private:
  Size size_;
  std::vector<Tile> cells_;
  std::vector<Bonus> bonuses_;  ///< Empty if there are none.
  TileSet tiles_;
};

}  // namespace boggle
