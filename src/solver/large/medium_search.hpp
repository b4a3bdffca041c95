#pragma once

#include "solver/find.hpp"
#include "solver/kernels/kernel.hpp"
#include "solver/node_values.hpp"
#include "solver/paths/tracer.hpp"
#include "solver/tile_codes.hpp"

#include <boggle/rules.hpp>

#include <memory>
#include <vector>

namespace boggle {

/// Feeds a kernel's `walk` the boards that are too big for `SmallSearch`. On still bigger ones each
/// prefix is met so often that the general search, which follows all its paths at once, is faster.
class MediumSearch final : kernels::WalkSink {
public:
  MediumSearch(const Trie& trie, const Rules& rules, const kernels::Kernel& kernel,
               TileCodes& tiles, WordMarks& marks);

  static bool fits(Size size) { return size.cell_count() <= most_cells; }

  /// Appends the board's words. False if it has exotic tiles or too many paths, or time is up.
  bool find(const Board& board, const Deadline& deadline, std::vector<Find>& finds);

private:
  static constexpr std::size_t most_cells = 1 << 16;

  bool encode(const Board& board);
  bool take(std::span<kernels::Hit> hits, std::span<kernels::TaggedPlace> ends) override;
  Cell cell_at(kernels::TaggedPlace place) const;

  const Trie& trie_;
  const Rules& rules_;
  const kernels::Kernel& kernel_;
  TileCodes& tiles_;
  WordMarks& marks_;
  Tracer tracer_;

  WordMarks::Current found_{};
  std::vector<Find>* finds_ = nullptr;
  const Deadline* deadline_ = nullptr;

  unsigned stride_bits_ = 0;  ///< Rows are a power of two apart, so that a place is soon a cell.
  std::vector<Code> letters_;
  std::vector<Code> second_letters_;
  std::vector<LettersAround> around_;
  std::vector<kernels::TaggedPlace> start_places_;
  std::vector<NodeId> start_nodes_;
  std::unique_ptr<kernels::WalkScratch> scratch_;
};

}  // namespace boggle
