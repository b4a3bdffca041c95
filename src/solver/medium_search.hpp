#pragma once

#include "solver/find.hpp"
#include "solver/node_values.hpp"
#include "solver/tile_codes.hpp"
#include "solver/tracer.hpp"

#include <boggle/rules.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace boggle {

/// For boards that are too big for a kernel's cell sets, and too small for the general search to
/// have many paths to a node. It is the kernels' idea in scalar code: paths advance a level at a
/// time, through loops with no branch that depends on the board.
///
/// A path's used cells are 64 bits, cell number modulo 64. Rows are 8 apart modulo 64, so two cells
/// that share a bit are eight steps apart or more, and the bits are exact for a path's first eight
/// tiles. Longer paths are few; they ignore the bits, and a `Tracer` confirms their words.
class MediumSearch {
public:
  MediumSearch(const Trie& trie, const Rules& rules, TileCodes& tiles, WordMarks& marks);

  static bool fits(Size size) { return size.cell_count() <= most_cells; }

  /// Appends the board's words. False if it has exotic tiles or too many paths, or time is up.
  bool find(const Board& board, const Deadline& deadline, std::vector<Find>& finds);

private:
  static constexpr std::size_t most_cells = 20'000;
  static constexpr std::size_t most_steps = 1 << 14;

  struct Square {
    std::uint32_t letters_around;
    Code letter;
    Code second_letter;
    bool has_second_letter;
  };

  /// A path that can go on.
  struct Path {
    std::uint64_t used;
    Node node;
    std::uint32_t cell;
  };

  /// A path and one more cell, packed so that one addition makes it:
  ///
  ///    63        46 45        26 25        0
  ///   [ path       | cell       | node      ]
  using Step = std::uint64_t;

  struct Memory {
    std::array<Step, most_steps + 8> steps;
    std::array<Step, most_steps> hits;
    std::array<std::array<Path, most_steps>, 2> paths;
  };

  bool encode(const Board& board);
  bool search_from(std::size_t step_count, std::vector<Find>& finds);
  std::size_t visit(std::size_t step_count, const Path* before, Path* paths,
                    std::size_t& hit_count);
  std::size_t branch(std::span<const Path> paths, bool is_exact);
  bool collect(std::span<const Step> hits, bool is_exact, std::vector<Find>& finds);

  const Trie& trie_;
  const Rules& rules_;
  TileCodes& tiles_;
  WordMarks& marks_;
  WordMarks::Current found_{};
  Tracer tracer_;
  int stride_ = 0;
  std::vector<Square> squares_;  ///< With a border of holes.
  std::unique_ptr<Memory> memory_;
};

}  // namespace boggle
