#pragma once

// What the solver and the kernels know of each other. A kernel is wave.hpp, walk.hpp and spread.hpp
// compiled for one instruction set.

#include "dictionary/trie.hpp"
#include "solver/neighbours.hpp"

#include <boggle/board.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace boggle::kernels {

/// Paths that a kernel extends at once.
inline constexpr std::size_t lane_count = 16;

/// A board that is searched alone extends this many vectors of paths in a turn.
inline constexpr std::size_t widest_turn = 8;

using Letters = std::array<Code, 64>;

/// A board in letter codes below 32, with tiles of one letter or two. Cells go row by row.
struct alignas(32) SmallBoard {
  static constexpr std::size_t most_cells = std::tuple_size_v<Letters>;
  static constexpr int most_cols = 31;
  static constexpr Code no_letter = Node::narrow_codes;

  Letters letters;         ///< `no_letter` for holes and past the last cell.
  Letters second_letters;  ///< Set only for `two_letter_cells`.
  std::uint64_t two_letter_cells;
  /// If set, only the paths that meet these cells are wanted. They start from `Job::approaches`.
  std::optional<std::uint64_t> changed_cells;

  static bool fits(Size size) { return size.cell_count() <= most_cells && size.cols <= most_cols; }

  /// As in `Node::letters`; 0 for a hole.
  std::uint32_t letter_bit(std::size_t cell) const {
    return static_cast<std::uint32_t>(LetterSet{1} << letters[cell]);
  }
};

/// The neighbours of each cell, a bit a cell.
template <class Cells>
std::array<Cells, SmallBoard::most_cells> cells_around(Size size, bool diagonals) {
  const auto cols = static_cast<std::size_t>(size.cols);
  const std::uint64_t all = ~std::uint64_t{0} >> (64 - size.cell_count());
  std::array<Cells, SmallBoard::most_cells> around{};
  for (std::size_t first = 0; first < size.cell_count(); first += cols) {
    for (std::size_t cell = first; cell < first + cols; ++cell) {
      const std::uint64_t self = std::uint64_t{1} << cell;
      const std::uint64_t beside =
          (cell > first ? self >> 1 : 0) | (cell + 1 < first + cols ? self << 1 : 0);
      const std::uint64_t reach = diagonals ? self | beside : self;
      around[cell] = static_cast<Cells>((beside | reach << cols | reach >> cols) & all);
    }
  }
  return around;
}

/// The paths of a board that could step onto one cell next, whatever it shows. See baseline.hpp.
class Approaches {
public:
  /// Sixteen of them. Those past the last have no letters.
  struct alignas(64) Block {
    using Column = std::array<std::uint32_t, lane_count>;
    Column letters, base;
    std::array<Column, 2> used;
  };

  std::span<const Block> blocks() const { return blocks_; }

  void clear() {
    blocks_.clear();
    count_ = 0;
  }

  void add(Node node, std::uint64_t used) {
    const std::size_t lane = count_++ % lane_count;
    Block& block = lane == 0 ? blocks_.emplace_back() : blocks_.back();
    block.letters[lane] = node.letters;
    block.base[lane] = node.base();
    block.used[0][lane] = static_cast<std::uint32_t>(used);
    block.used[1][lane] = static_cast<std::uint32_t>(used >> 32);
  }

private:
  std::vector<Block> blocks_;
  std::size_t count_ = 0;
};

/// A path that spells a word: the word's node, over its length as in `Node::link`.
using Hit = std::uint32_t;

class HitSink {
public:
  /// One hit for each path, followed by `lane_count` zeros.
  virtual void take(std::size_t board, std::span<const Hit> hits) = 0;
  /// The board has too many paths to try them all.
  virtual void give_up(std::size_t board) = 0;

protected:
  ~HitSink() = default;
};

/// The memory of one board under way. It is large, but only its used part is ever touched.
struct alignas(64) Scratch {
  /// Enough for the approaches to two cells of a rich 8x8 board.
  static constexpr std::size_t most_paths = 4096;
  /// The densest 8x8 boards take half of this; a board of one letter would take millions.
  static constexpr std::size_t most_turns = 16384;

  /// The slack is a guard below, room for a turn's stores above, and keeps the arrays from sharing
  /// cache sets.
  using Column = std::array<std::uint32_t, most_paths + (widest_turn + 5) * lane_count>;

  Column base;
  std::array<Column, 2> used;
  std::array<Column, 2> next;
  std::array<Hit, (most_turns + widest_turn + 1) * lane_count> hits;
};

/// Enough boards to hide a cache miss, and few enough to stay in the first-level cache.
using Workspace = std::array<Scratch, 7>;

/// The paths of a board's hits. Each step of the search has a number, from 1 on.
struct alignas(64) StepLog {
  static constexpr unsigned cell_bits = 6;
  using Numbers = decltype(Scratch::hits);

  Numbers steps;   ///< By number: the step before, or 0, above the cell.
  Numbers of_hit;  ///< The last step of each hit.
  Scratch::Column of_path;
};

/// The paths of the hits on a board of up to 16 cells, which is quicker than a log. A path is four
/// bits a cell, with its last lowest, in two halves of 32 bits.
struct alignas(64) PackedPaths {
  static constexpr std::size_t most_cells = 16;

  std::array<StepLog::Numbers, 2> of_hit;
  std::array<Scratch::Column, 2> of_path;
};

/// What is kept of the paths: one of these at most, for a single board and a kernel that
/// `records_paths`.
struct PathRecord {
  StepLog* log = nullptr;
  PackedPaths* packed = nullptr;
};

struct Job {
  const Node* nodes;
  Size size;
  bool diagonals;
  std::uint32_t shortest_word;  ///< At least 1. Shorter ones are no hits.
  std::span<const SmallBoard> boards;
  const Approaches* approaches;  ///< For each cell, if any board has `changed_cells`.
  Workspace& workspace;
  HitSink& sink;
  PathRecord record = {};
  /// By node. For a single board, those of the hits are fetched while the search goes on.
  const WordNumber* numbers = nullptr;
};

/// A place, below a tag that no other within fifteen steps has.
///
///    31     24 23                 0
///   [ tag     | place              ]     tag: 16 * row + column, modulo 256
using TaggedPlace = std::uint32_t;
inline constexpr unsigned tag_shift = 24;

class WalkSink {
public:
  /// Some of the hits, followed by `lane_count` zeros, and the place at which each ends. False ends
  /// the search.
  virtual bool take(std::span<Hit> hits, std::span<TaggedPlace> ends) = 0;

protected:
  ~WalkSink() = default;
};

struct alignas(64) WalkScratch {
  static constexpr std::size_t most_hits = 1024;

  Scratch::Column base, place, ahead, behind;
  std::array<Scratch::Column, 2> tags;
  std::array<std::uint32_t, most_hits + (widest_turn + 1) * lane_count> hits, ends;
};

/// A board of any size for walk.hpp, in letter codes below 32.
struct WalkJob {
  /// A path of more tiles may use a die twice.
  static constexpr unsigned exact_tiles = 10;
  /// Set in the byte of a tile that has a second letter.
  static constexpr Code two_letters = 0x40;

  const Node* nodes;
  const LettersAround* around;
  const Code* second_letters;
  std::array<TaggedPlace, 8> offsets;
  /// The first tile of each path, and its node. They are padded with zeros to whole vectors.
  std::span<const TaggedPlace> start_places;
  std::span<const NodeId> start_nodes;
  std::size_t most_steps;
  WalkScratch& scratch;
  WalkSink& sink;
};

/// Walks on a huge board, as arrays.
struct Walks {
  std::uint32_t* places;   ///< Where each has got to, as an index of `Spread::neighbours`.
  std::uint32_t* sources;  ///< The walk that each continues.
  std::uint32_t* ahead;
  std::uint32_t* behind;
};

struct Spread {
  /// The entries that may be read or written past the last walk.
  static constexpr std::size_t slack = 2 * lane_count;

  const LettersAround* neighbours;
  const Place* offsets;
  Walks from;
  std::size_t count;
  Walks to;  ///< With room for eight times `count`.
  Code letter;
  Code or_letter;
};

struct Kernel {
  std::string_view name;
  bool (*is_supported)();
  void (*search)(const Job& job);
  /// False if there are too many paths, or the sink ends it.
  bool (*walk)(const WalkJob& job);
  /// Continues each walk to each neighbour that shows the letter, and counts the new walks.
  std::size_t (*spread)(const Spread& job);
  bool records_paths = true;
};

/// Every kernel in this build, fastest first. The last runs anywhere.
std::span<const Kernel> all();

/// The fastest kernel for an empty name. Throws `Error` if there is none that this CPU can run.
const Kernel& pick(std::string_view name);

void search_portable(const Job& job);
bool walk_portable(const WalkJob& job);
std::size_t spread_portable(const Spread& job);

void search_simd128(const Job& job);
bool walk_simd128(const WalkJob& job);
std::size_t spread_simd128(const Spread& job);

void search_avx2(const Job& job);
bool walk_avx2(const WalkJob& job);
std::size_t spread_avx2(const Spread& job);

void search_avx512(const Job& job);
bool walk_avx512(const WalkJob& job);
std::size_t spread_avx512(const Spread& job);

}  // namespace boggle::kernels
