#pragma once

#include "solver/find.hpp"
#include "solver/kernels/kernel.hpp"
#include "solver/node_values.hpp"
#include "solver/small/baseline.hpp"
#include "solver/small/consensus.hpp"
#include "solver/tile_codes.hpp"

#include <boggle/rules.hpp>
#include <boggle/solver.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace boggle {

/// Feeds boards of up to 64 cells to a kernel, and turns its hits into words.
class SmallSearch {
public:
  /// Boards that go to the kernel in one call.
  static constexpr std::size_t batch_size = 128;

  SmallSearch(const Trie& trie, const Rules& rules, const kernels::Kernel& kernel, TileCodes& tiles,
              WordMarks& marks);

  /// Adds a board to the batch, which must have room and boards of that size. `totals` are left not
  /// complete if it does not suit the kernel, or until `score_batch`.
  void add(Size size, std::span<const Tile> cells, const TileSet& tiles, Totals& totals);
  void score_batch(Size size);

  /// Gives `sink` all the hits of each board that suits the kernel, and has it give up on any
  /// other. There are at most `batch_size`, all of one size.
  void search(std::span<const Board> boards, kernels::HitSink& sink);

  /// Valid until the next search.
  struct Hits {
    std::span<const kernels::Hit> hits;  ///< Followed by `lane_count` zeros.
    kernels::PathRecord record;          ///< If it was asked for, and the kernel keeps one.

    bool has_paths() const { return record.log != nullptr || record.packed != nullptr; }
  };
  /// Nothing if the board does not suit the kernel.
  std::optional<Hits> search(const Board& board, bool wants_paths);

  /// Appends each word that is hit, once.
  void list(const Hits& hits, std::vector<Find>& finds);

private:
  bool encode(Size size, std::span<const Tile> cells, const TileSet& tile_set,
              kernels::SmallBoard& small);
  /// Spares the kernel most of the paths on boards that are all much alike.
  void mark_changes(Size size, std::span<kernels::SmallBoard> boards);
  void run(Size size, std::size_t count, kernels::HitSink& sink, kernels::PathRecord record = {},
           const WordNumber* numbers = nullptr);

  const Trie& trie_;
  const Rules& rules_;
  const kernels::Kernel& kernel_;
  TileCodes& tiles_;
  WordMarks& marks_;

  const WorthTable worth_;
  Consensus consensus_;
  std::optional<Baseline> baseline_;

  struct Memory {
    std::array<kernels::SmallBoard, batch_size> boards;
    std::array<Totals*, batch_size> totals;
    kernels::Workspace workspace;
    kernels::StepLog log;
    kernels::PackedPaths packed;
  };
  std::unique_ptr<Memory> memory_;
  std::size_t batched_ = 0;
};

}  // namespace boggle
