#pragma once

#include <boggle/dice.hpp>
#include <boggle/dictionary.hpp>
#include <boggle/rules.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace boggle {

/// The words in tile form. Throws `Error` for one that could not count on any board.
std::vector<std::u32string> words_to_plant(std::span<const std::string> words,
                                           const Dictionary& dictionary, const Rules& rules);

/// Lays words along random paths in an empty tray, crossing where they can. It backtracks over the
/// paths, and keeps a matching of the cells so far to dice that have their tiles.
class Planter {
public:
  /// With a `shape`, it keeps off the holes of that.
  Planter(const Dice& dice, bool diagonals, Random& random, const Board* shape = nullptr);

  /// False if no way turned up in a short search.
  bool plant(std::span<const std::u32string> words);

  /// Whether some dice can show the word's tiles, wherever they lie. For an empty tray.
  bool has_dice_for(std::u32string_view word);
  /// Lays a whole board in an empty tray. False if the dice cannot show it.
  bool lay(const Board& board);

  std::uint32_t die_at(std::size_t cell) const;
  std::optional<Tile> tile_at(std::size_t cell) const;
  std::vector<std::uint32_t> spare_dice() const;

private:
  static constexpr std::size_t no_cell = SIZE_MAX;

  bool start_word(std::size_t word);
  bool extend(std::size_t word, std::size_t letter, std::vector<std::size_t>& path);
  std::vector<std::size_t> next_cells(std::span<const std::size_t> path, char32_t letter);
  bool lay(std::size_t cell, Tile tile);
  void lift(std::size_t cell);
  bool find_die(std::size_t cell, std::vector<bool>& is_tried);

  const Dice& dice_;
  const bool diagonals_;
  Random& random_;
  const Board blank_;
  std::span<const std::u32string> words_;
  std::vector<Tile> faces_;  ///< All that some die has.
  std::map<std::size_t, Tile> laid_;
  std::vector<std::size_t> cell_of_die_;
  int steps_left_ = 0;
};

/// Whether some roll of the dice gives the board.
bool can_show(const Dice& dice, const Board& board);

}  // namespace boggle
