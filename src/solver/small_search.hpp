#pragma once

#include "solver/baseline.hpp"
#include "solver/consensus.hpp"
#include "solver/find.hpp"
#include "solver/kernels/kernel.hpp"
#include "solver/node_values.hpp"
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

  /// Scores up to `batch_size` boards of one size. A board that does not suit the kernel is left
  /// with totals that are not complete.
  void score(std::span<const Board> boards, std::span<Totals> totals);

  /// Appends the board's words. False if it does not suit the kernel.
  bool find(const Board& board, std::vector<Find>& finds);

private:
  bool encode(const Board& board, kernels::SmallBoard& small);
  /// Spares the kernel most of the paths on boards that are all much alike.
  void mark_changes(Size size, std::span<kernels::SmallBoard> boards);
  void run(Size size, std::size_t count, kernels::HitSink& sink);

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
    kernels::Workspace workspace;
  };
  std::unique_ptr<Memory> memory_;
};

}  // namespace boggle
