#pragma once

#include "solver/find.hpp"
#include "solver/kernels/kernel.hpp"
#include "solver/large/block_grid.hpp"
#include "solver/node_values.hpp"
#include "solver/paths/tracer.hpp"
#include "solver/tile_codes.hpp"

#include <boggle/rules.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace boggle {

/// Finds the words that start in one block, whatever the tiles.
///
/// It walks the trie, not the board. Each node is visited once, with its frontier: all the cells at
/// which a walk can have spelled its prefix. Walks may reuse dice and may merge, so a frontier is
/// never larger than the block and no board makes it explode; each word that is reached is then
/// confirmed. On a large block the frontiers are long, and the work is plain loops over arrays.
///
/// Settled words, and nodes with only such words below, are recorded in `progress`. Later blocks,
/// on any thread, skip them, so the trie shrinks to the few words that the board may not have.
class BlockSearch {
public:
  struct Task {
    const Trie& trie;
    const Rules& rules;
    const kernels::Kernel& kernel;
    const Board& board;
    const TileCodes& tiles;
    const Deadline& deadline;
    NodeValues<std::uint8_t>& progress;
  };

  /// Appends the words that no other block has claimed. False if the deadline passed.
  bool search(const Task& task, Block block, std::vector<Find>& finds);

private:
  /// A walk that is part of the way through a tile of several letters.
  struct InTile {
    Place place;
    std::uint32_t letters_read;
  };

  struct Frontier {
    std::size_t size = 0;
    kernels::Walks walks{};
    bool has_sources = false;  ///< Merged walks have none.
    std::vector<InTile> in_tiles;
    /// Among many wildcards, the places of each walk since it was last merged, a bit each.
    std::vector<std::uint64_t> used;

    /// Drops the walks, and makes room for that many.
    void reset(std::size_t room);

  private:
    std::size_t room_ = 0;
    std::unique_ptr<std::uint32_t[]> memory_;  // NOLINT(*-avoid-c-arrays): most is never touched.
  };

  bool is_exact() const { return most_walks_ == SIZE_MAX; }
  void start_walks(Code letter);
  void extend_walks(std::size_t depth, Code letter);
  void drop_repeats(std::size_t depth);
  void merge_walks(Frontier& frontier, Code letter, std::span<const InTile> in_tiles);

  void descend(NodeId node, std::size_t depth, Code letter);
  void visit(NodeId node, std::size_t depth);
  LetterSet open_letters(NodeId node) const;
  std::uint8_t progress_of(NodeId node) const;
  void settle_word(NodeId node, std::size_t depth);
  Tracer::Outcome follow_back(std::size_t depth, std::size_t walk) const;

  const Task* task_ = nullptr;
  std::vector<Find>* finds_ = nullptr;
  BlockGrid grid_;
  Tracer tracer_;
  bool is_wild_ = false;  ///< The block has many wildcards.
  std::size_t most_letters_ = 0;
  bool is_late_ = false;
  std::size_t work_ = 0;
  std::size_t most_walks_ = SIZE_MAX;  ///< In a frontier. With a limit, words may be missed.
  bool is_limit_met_ = false;

  std::vector<Frontier> frontiers_;  ///< By depth.
  std::vector<std::uint8_t> met_;    ///< By place; zero between uses.
  WordBuffer prefix_{};
};

}  // namespace boggle
