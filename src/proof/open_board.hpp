#pragma once

#include "proof/board_class.hpp"
#include "proof/letter_sets.hpp"

namespace boggle::proof {

/// The boards of a question, in a proof's terms. Its cells are those that are no holes, row by row.
class OpenBoard {
public:
  /// A rotation or reflection that keeps the holes in place: where each cell takes its tile from.
  using Turn = std::vector<std::uint8_t>;

  /// Throws `Error`.
  OpenBoard(const LetterSets& sets, const Alphabet& alphabet, const Rules& rules);

  Size size() const { return size_; }
  const BoardClass& cells() const { return cells_; }
  std::span<const std::u32string> tiles() const { return tiles_; }
  std::span<const Turn> turns() const { return turns_; }

  bool allows(const Filling& filling) const;
  /// Of its turns that are allowed, the one whose text sorts first.
  Filling first_turn(const Filling& filling) const;
  Board board_of(const Filling& filling) const;

private:
  void find_turns();

  Size size_;
  std::vector<Cell> places_;
  BoardClass cells_;
  std::vector<std::u32string> tiles_;
  TileSet tile_set_;
  std::vector<Tile> in_tile_set_;
  std::vector<Turn> turns_;
};

}  // namespace boggle::proof
