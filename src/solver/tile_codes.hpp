#pragma once

#include "dictionary/trie.hpp"

#include <boggle/alphabet.hpp>
#include <boggle/board.hpp>
#include <boggle/limits.hpp>

#include <array>
#include <cstdint>

namespace boggle {

/// A tile in the letter codes of one dictionary.
struct CodedTile {
  static constexpr Code any_letter = limits::alphabet_letters;

  enum Trait : std::uint8_t {
    two_letters = 1,
    /// Only the general search takes it: a wildcard, three letters or more, or a code from 32 up.
    exotic = 2,
  };

  /// What the tuned searches need. A hole's letter is one that no node has.
  Code narrow_first = Node::narrow_codes;
  std::uint8_t traits = 0;

  std::uint8_t length = 0;  ///< 0 for a hole, or a tile with a letter that no word has.
  std::array<Code, limits::tile_letters> codes{};
};

/// A board with such a tile needs the forward trie.
inline bool has_long_tile_besides_qu(const TileSet& tiles) {
  for (Tile tile = TileSet::wildcard + 1; tile != tiles.size(); ++tile)
    if (tiles.code_points(tile).size() > 1) return true;
  return false;
}

/// The coded tiles of the board in hand.
class TileCodes {
public:
  explicit TileCodes(const Alphabet& alphabet) : alphabet_(alphabet) { encode({}, 0); }

  /// Costs nothing for a board of the usual tiles.
  void use(const TileSet& tiles) { encode(tiles, usual_tiles_); }

  const CodedTile& operator[](Tile tile) const { return tiles_[tile]; }

private:
  void encode(const TileSet& tiles, std::size_t from) {
    for (std::size_t tile = from; tile < tiles.size(); ++tile)
      tiles_[tile] = encode(tiles.code_points(static_cast<Tile>(tile)));
  }

  CodedTile encode(std::u32string_view spelling) const {
    CodedTile tile;
    for (const char32_t letter : spelling) {
      const auto code = letter == U'?' ? CodedTile::any_letter : alphabet_.code(letter);
      if (!code) return {};
      tile.codes[tile.length++] = static_cast<Code>(*code);
      if (*code >= Node::narrow_codes || tile.length > 2) tile.traits |= CodedTile::exotic;
    }
    if (tile.length == 2) tile.traits |= CodedTile::two_letters;
    tile.narrow_first = tile.codes[0];
    return tile;
  }

  const Alphabet& alphabet_;
  const std::size_t usual_tiles_ = TileSet().size();
  std::array<CodedTile, 256> tiles_;
};

}  // namespace boggle
