#pragma once

#include "solver/find.hpp"
#include "solver/node_bytes.hpp"
#include "solver/tile_codes.hpp"
#include "solver/tracer.hpp"

#include <boggle/rules.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace boggle {

/// A rectangle of a board's cells.
struct Block {
  Cell corner;
  Size size;
};

/// Finds the words that start in one block, whatever the tiles.
///
/// It walks the trie, not the board. Each node is visited once, with its frontier: all the cells at
/// which a walk can have spelled its prefix. Walks may reuse dice, so a frontier is never larger
/// than the block and no board makes it explode; a `Tracer` confirms each word that is reached.
/// On a large block the frontiers are long, and the work is plain loops over arrays.
///
/// Settled words, and nodes with only such words below, are recorded in `progress`. Later blocks,
/// on any thread, skip them, so the trie shrinks to the few words that the board may not have.
class BlockSearch {
public:
  struct Task {
    const Trie& trie;
    const Rules& rules;
    const Board& board;
    const TileCodes& tiles;
    const Deadline& deadline;
    NodeBytes& progress;
  };

  /// Appends the words that no other block has claimed. False if the deadline passed.
  bool search(const Task& task, Block block, std::vector<Find>& finds);

private:
  /// A cell's number in `grid_`.
  using Place = std::uint32_t;

  /// A walk that is part of the way through a tile of several letters.
  struct InTile {
    Place place;
    std::uint32_t letters_read;
  };

  struct Frontier {
    std::size_t size = 0;
    std::vector<Place> places;
    std::vector<std::uint64_t> neighbours;  ///< For each place, a byte of `grid_` for each way.
    std::vector<InTile> in_tiles;
  };

  void copy_block(Block block);
  void list_starts(Block block);
  Cell cell_at(Place place) const;
  const CodedTile& tile_at(Place place) const;

  void descend(NodeId node, std::size_t depth, Code letter, std::size_t arrivals);
  void visit(NodeId node, std::size_t depth);
  void settle_word(NodeId node, std::size_t depth);
  LetterSet open_letters(NodeId node) const;
  std::size_t find_arrivals(const Frontier& from, Code letter);
  std::size_t drop_repeats(std::size_t arrivals);
  void enter_long_tiles(const Frontier& from, Code letter, std::size_t& arrivals, Frontier& to);

  const Task* task_ = nullptr;
  std::vector<Find>* finds_ = nullptr;
  Tracer tracer_;
  bool is_late_ = false;
  std::size_t work_ = 0;

  /// The block, a margin as wide as the longest word, and a border of holes: each tile's first code.
  std::vector<Code> grid_;
  std::vector<std::uint8_t> met_;  ///< Zero between uses.
  Cell origin_;
  std::size_t stride_ = 0;
  std::array<Place, 8> offsets_{};
  bool has_wildcards_ = false;
  LetterSet long_tile_letters_ = 0;  ///< The first letters of tiles of several.

  std::array<std::vector<Place>, CodedTile::any_letter + 2> starts_;  ///< By code in `grid_`.
  std::vector<Place> arrivals_;
  std::vector<Frontier> frontiers_;  ///< By depth.
  Trie::WordBuffer prefix_{};
};

}  // namespace boggle
