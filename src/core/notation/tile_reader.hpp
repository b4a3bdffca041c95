#pragma once

// The second step of reading a board: from the tokens of a row to tiles.

#include "text/languages.hpp"

#include <boggle/board.hpp>
#include <boggle/limits.hpp>
#include <boggle/notation.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace boggle::notation {

// Stand-ins among the tiles until the board's shape is known.
inline constexpr Tile empty_cell = 255;
inline constexpr Tile joinable_u = 254;  ///< A U, unless the shape needs it joined to its Q.
static_assert(limits::different_tiles <= joinable_u);

/// The tile that a Q stands for.
inline Tile q_tile(const Notation& notation) {
  return notation.q_means_qu() ? TileSet::qu : Tile{'Q' - 'A'};
}

/// For what other word games have: a choice of letters, or a tile that must start or end a word.
[[noreturn]] void refuse_tile(std::string_view tile, std::size_t line = 0);

/// Appends tiles to `cells`. It throws errors with no place; the caller knows the row.
class TileReader {
public:
  explicit TileReader(const Notation& notation)
      : tiles(notation.folding.language),
        notation_(notation),
        is_ascii_plain_(has_plain_ascii(notation.folding.language)) {}

  /// A token that is a row by itself, or several: a tile for each letter.
  void read_run(std::string_view token);

  /// A token of a split row: one tile, or an empty cell.
  void read_one(std::string_view token);

  /// Leaves the tiles alone in `cells`, with each "qu" joined.
  void drop_stand_ins();

  std::vector<Tile> cells;
  std::vector<Bonus> bonuses;  ///< Of the cells, as far as the last that has one.
  TileSet tiles;

private:
  template <class Char>
  void read_characters(std::basic_string_view<Char> run);
  template <class Char>
  Tile spell(std::basic_string_view<Char> letters);
  void add_bonus(std::string_view mark);
  Tile single(char32_t c);
  bool is_silent(char32_t c);

  Notation notation_;
  bool is_ascii_plain_;
  std::u32string spelling_;
};

}  // namespace boggle::notation
