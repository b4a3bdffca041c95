// The small-board search for any CPU. It is the stack of paths of wave.hpp, but without vectors a
// path is best kept in one piece, and a long turn on one board hides the cache misses well enough.

#include "solver/kernels/kernel.hpp"

#include <algorithm>

namespace boggle::kernels {
namespace {

/// Copies the items that `is_wanted` accepts to `to`, which may be `from`, with no branch on that.
/// Up to three items past the last are read and written, and must not be wanted.
template <class Item, class Wanted>
[[gnu::always_inline]] inline Item* keep(const Item* from, std::size_t count, Item* to,
                                         Wanted is_wanted) {
  // Finding a few places at once keeps each load from waiting for the address of the last store.
  for (const Item* const end = from + count; from < end; from += 4) {
    std::array<Item*, 4> places{};
    for (std::size_t i = 0; i < places.size(); ++i) {
      places[i] = to;
      to += is_wanted(from[i]) ? 1 : 0;
    }
    for (std::size_t i = 0; i < places.size(); ++i) *places[i] = from[i];
  }
  return to;
}

/// `Cells` is the narrowest integer with a bit for each cell.
template <class Cells>
class Search {
public:
  explicit Search(const Job& job)
      : job_(job),
        cell_count_(job.size.cell_count()),
        around_(cells_around<Cells>(job.size, job.diagonals)) {}

  void run() {
    for (std::size_t i = 0; i < job_.boards.size(); ++i) {
      const SmallBoard& board = job_.boards[i];
      fill_tables(board);
      Hit* const hits = job_.workspace[0].hits.data();
      Hit* const end =
          board.two_letter_cells == 0 ? search<false>(board, hits) : search<true>(board, hits);
      if (end == nullptr) {
        job_.sink.give_up(i);
      } else {
        std::fill_n(end, lane_count, 0);
        job_.sink.take(i, {hits, end});
      }
    }
  }

private:
  static constexpr std::size_t turn_size = 128;
  static constexpr std::size_t slack = 4;

  struct alignas(8) Path {
    std::uint32_t base;  ///< Of the node that it has reached.
    Cells used;
    Cells next;  ///< The cells still to try; each continues some word.
  };

  static constexpr auto can_go_on = [](const Path& path) { return path.next != 0; };

  static Cells bit(std::size_t cell) { return static_cast<Cells>(Cells{1} << cell); }

  void fill_tables(const SmallBoard& board) {
    std::array<Cells, Node::narrow_codes + 1> cells_of{};
    for (std::size_t cell = 0; cell < cell_count_; ++cell)
      cells_of[board.letters[cell]] |= bit(cell);

    for (std::size_t byte = 0; byte < unions_.size(); ++byte) {
      Cells* const unions = unions_[byte].data();
      unions[0] = 0;
#pragma GCC unroll 8
      for (std::size_t letter = 0; letter < 8; ++letter) {
        const Cells cells = cells_of[8 * byte + letter];
        const std::size_t half = std::size_t{1} << letter;
        for (std::size_t i = 0; i < half; ++i) unions[half + i] = unions[i] | cells;
      }
    }
  }

  Cells cells_showing(std::uint32_t letters) const {
    return unions_[0][letters & 0xff] | unions_[1][letters >> 8 & 0xff] |
           unions_[2][letters >> 16 & 0xff] | unions_[3][letters >> 24];
  }

  /// Takes one cell from each path, and asks for its node. Nothing here waits for one to arrive.
  template <bool HasTwoLetterCells>
  void choose_cells(const SmallBoard& board, std::span<Path> paths) {
    const Node* const nodes = job_.nodes;
    for (std::size_t i = 0; i < paths.size(); ++i) {
      const auto [base, used, next] = paths[i];
      const auto cell = static_cast<unsigned>(__builtin_ctzll(next));
      const auto rest = static_cast<Cells>(next & (next - 1));
      NodeId id = base + board.letters[cell];
      if (HasTwoLetterCells && (board.two_letter_cells >> cell & 1) != 0) [[unlikely]]
        id = nodes[id].child_or_blank(board.second_letters[cell]);
      __builtin_prefetch(nodes + id);
      paths[i].next = rest;
      longer_[i] = {id, static_cast<Cells>(used | (next ^ rest)),
                    static_cast<Cells>(around_[cell] & ~used)};
    }
  }

  /// Turns the node that `choose_cells` left in each `base` into that node's base.
  void visit_nodes(std::size_t count) {
    const Node* const nodes = job_.nodes;
    for (std::size_t i = 0; i < count; ++i) {
      Path& path = longer_[i];
      const Node node = nodes[path.base];
      visits_[i] = path.base << Node::length_bits | node.length();
      path.base = node.base();
      path.next &= cells_showing(node.letters);
    }
  }

  /// Puts an empty path on the stack for each cell that starts a word, and returns the top.
  Path* push_starts() {
    const Node root = job_.nodes[Trie::root];
    Path* top = stack_.data();
    for (Cells starts = cells_showing(root.letters); starts != 0;)
      *top++ = {root.base(), 0, bit(take_lowest(starts))};
    return top;
  }

  /// The same for each path that has met no changed cell and can step onto one.
  Path* push_approaches(const SmallBoard& board) {
    const auto changed = static_cast<Cells>(*board.changed_cells);
    Path* top = stack_.data();
    for (Cells cells = changed; cells != 0;) {
      const unsigned cell = take_lowest(cells);
      const std::uint32_t letter = board.letter_bit(cell);
      for (const Approaches::Block& block : job_.approaches[cell].blocks()) {
        if (top > &stack_[Scratch::most_paths]) return top;
        std::array<Path, lane_count> paths;
        for (std::size_t i = 0; i < lane_count; ++i) {
          const auto used =
              static_cast<Cells>(std::uint64_t{block.used[1][i]} << 32 | block.used[0][i]);
          const bool can_step = (block.letters[i] & letter) != 0 && (used & changed) == 0;
          paths[i] = {block.base[i], used, can_step ? bit(cell) : Cells{0}};
        }
        top = keep(paths.data(), lane_count, top, can_go_on);
      }
    }
    return top;
  }

  /// The end of the hits, or null if there are too many paths.
  template <bool HasTwoLetterCells>
  Hit* search(const SmallBoard& board, Hit* hits) {
    Path* top = board.changed_cells ? push_approaches(board) : push_starts();
    for (std::size_t steps = 0; top != stack_.data();) {
      const auto size = static_cast<std::size_t>(top - stack_.data());
      const std::size_t count = std::min(size, turn_size);
      steps += count;
      if (size > Scratch::most_paths || steps > Scratch::most_turns * lane_count) return nullptr;

      Path* const paths = top - count;
      choose_cells<HasTwoLetterCells>(board, {paths, count});
      visit_nodes(count);
      std::fill_n(top, slack, Path{});
      std::fill_n(&longer_[count], slack, Path{});
      std::fill_n(&visits_[count], slack, 0);

      top = keep(paths, count, paths, can_go_on);
      top = keep(longer_.data(), count, top, can_go_on);
      hits = keep(visits_.data(), count, hits, [shortest = job_.shortest_word](Hit hit) {
        return (hit & Node::length_mask) >= shortest;
      });
    }
    return hits;
  }

  const Job& job_;
  std::size_t cell_count_;
  std::array<Cells, SmallBoard::most_cells> around_;
  std::array<std::array<Cells, 256>, 4> unions_;  ///< For each byte of a set of letters, its cells.
  std::array<Path, Scratch::most_paths + turn_size + slack> stack_;
  std::array<Path, turn_size + slack> longer_;
  std::array<Hit, turn_size + slack> visits_;
};

}  // namespace

void search_portable(const Job& job) {
  if (job.size.cell_count() <= 16)
    Search<std::uint16_t>(job).run();
  else if (job.size.cell_count() <= 32)
    Search<std::uint32_t>(job).run();
  else
    Search<std::uint64_t>(job).run();
}

}  // namespace boggle::kernels
