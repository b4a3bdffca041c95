#include "setup/letter_arrays.hpp"

#include "text/format.hpp"
#include "text/languages.hpp"
#include "text/utf8.hpp"

#include <algorithm>

namespace boggle {

LetterArrays::LetterArrays(const Notation& notation) {
  tile_of_.fill(no_tile);
  const auto pair = [this](int letter, Tile tile) {
    tile_of_[static_cast<std::size_t>(letter)] = tile;
    letter_of_[tile] = static_cast<std::uint8_t>(letter);
  };
  for (int letter = 'A'; letter <= 'Z'; ++letter) {
    const bool is_qu = letter == 'Q' && notation.q_means_qu();
    const Tile tile = is_qu ? TileSet::qu : static_cast<Tile>(letter - 'A');
    pair(letter - 'A' + 'a', tile);
    pair(letter, tile);
  }
  // The Turkish i is İ, which no byte can hold.
  if (!has_plain_ascii(notation.folding.language)) tile_of_['i'] = no_tile;
  pair('.', TileSet::hole);
  pair('#', TileSet::hole);
  pair('*', TileSet::wildcard);
  pair('?', TileSet::wildcard);
}

std::vector<Tile> LetterArrays::tiles_of(std::span<const std::uint8_t> letters) const {
  std::vector<Tile> tiles(letters.size());
  std::ranges::transform(letters, tiles.begin(), [this](std::uint8_t c) { return tile_of_[c]; });
  if (const auto bad = std::ranges::find(tiles, no_tile); bad != tiles.end())
    throw Error(formatted("the array has the character code {}, which is no letter, # or ?",
                          letters[static_cast<std::size_t>(bad - tiles.begin())]));
  return tiles;
}

void LetterArrays::shake(const Dice& dice, std::uint64_t seed, std::uint64_t first,
                         std::span<std::uint8_t> letters) const {
  for (std::size_t at = 0; at < letters.size(); ++first) {
    const Board board = dice.shake(seed, first);
    for (const Tile tile : board.tiles()) {
      if (letter_of_[tile] == 0)
        throw Error(formatted("an array of letters cannot hold the tile {}; shake one at a time",
                              to_utf8(board.tile_set().code_points(tile))));
      letters[at++] = letter_of_[tile];
    }
  }
}

}  // namespace boggle
