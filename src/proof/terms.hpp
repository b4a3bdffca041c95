#pragma once

#include "proof/buffer.hpp"
#include "proof/tile_words.hpp"

namespace boggle::proof {

/// A term is a word with the cells and tiles that spell it. The terms that a board satisfies are
/// worth at least its score. This lists those of a class, in groups by their first three cells.
class Terms {
public:
  /// From the top, four bits for each cell after those of the group: its digit, or 0 if the word
  /// does not use it. The low byte is the worth.
  using Term = std::uint64_t;

  static constexpr unsigned grouped_cells = 3;

  /// The words must outlive it.
  Terms(const TileWords& words, std::size_t room);

  /// Throws `TooLarge`.
  void list(const BoardClass& cells);
  /// The terms with these digits in the first cells. They last until the next call. Throws
  /// `TooLarge`.
  std::span<const Term> sorted(std::size_t group);

private:
  struct Path {
    std::uint64_t digits;
    CellMask unused;
    CellMask next;  ///< The unused cells that touch its end.
  };
  /// A path, and the cells that it has still to be taken to.
  struct Step {
    std::uint32_t path;
    CellMask cells;
  };
  struct Seen {
    std::uint64_t digits;
    std::uint64_t word;
  };
  struct Places {
    CellMask cells;
    std::array<std::uint64_t, most_cells> digits;  ///< Each shifted into its place.
  };

  void place_tiles(const BoardClass& cells);
  Path* extend(Path* first, Path* last, const Places& tile) const;
  void add(std::span<const Path> paths, TileWords::Prefix word);

  const TileWords& words_;
  unsigned ungrouped_bits_ = 0;
  std::array<Places, most_tiles> places_{};
  std::array<CellMask, most_cells> neighbours_{};
  Buffer<Path> paths_;
  Buffer<Step> steps_;
  std::vector<Seen> seen_;  ///< By a hash of the digits.
  std::uint64_t word_number_ = 0;

  // A group is a list of chunks, linked from the last to the first.
  Buffer<Term> chunks_;
  std::vector<std::uint32_t> end_before_chunk_;
  std::array<std::uint32_t, 1 << 4 * grouped_cells> group_ends_{};

  Buffer<Term> sorted_, spare_;
};

}  // namespace boggle::proof
