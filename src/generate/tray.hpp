#pragma once

#include <boggle/dice.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace boggle {

/// A board that remembers which die lies where, so that whatever is done to it can still be rolled.
class Tray {
public:
  /// Swaps two dice, which may be one, and then turns the first to `face`.
  struct Move {
    std::size_t cell;
    std::size_t other;
    Tile face;
  };

  /// Shakes the dice, which must outlive the tray. The holes of a `shape` stay empty.
  Tray(const Dice& dice, Random& random, const Board* shape = nullptr);

  /// Shakes again so that the words lie along random paths, whose dice then stay put. False if no
  /// way turned up in a short search.
  bool plant(std::span<const std::u32string> words, bool diagonals, Random& random);

  /// Throws `Error` unless the dice can show the board.
  void show(const Board& board, Random& random);

  bool can_move() const { return !loose_.empty(); }
  Move propose(Random& random) const;
  void make(Move move);

  /// Slides or mirrors a random rectangle of dice. That keeps most of their neighbourhoods, so it
  /// reaches boards of a like kind that no single move leads to. Not for a tray that is planted.
  void rearrange(Random& random);

  Board board() const { return {dice_->size(), cells_, dice_->tile_set()}; }
  Board board_after(Move move) const;

private:
  bool is_hole(std::size_t cell) const {
    return shape_ != nullptr && shape_->tiles()[cell] == TileSet::hole;
  }

  const Dice* dice_;
  const Board* shape_;
  std::vector<Tile> cells_;
  std::vector<std::uint32_t> die_at_;
  std::vector<std::uint32_t> loose_;  ///< The cells that may change.
};

/// The annealing rule, in whole numbers so that every machine agrees: a random loss to put up with,
/// which is about exponentially distributed with a mean of `temperature`.
std::int64_t tolerated_loss(std::int64_t temperature, Random& random);

}  // namespace boggle
