#pragma once

// The small-board search.
//
// A recursive search spends its time on mispredicted branches. This one has none that depend on
// the board: each board keeps a stack of paths that can go on, and a turn extends the top sixteen
// by one cell each, in vector lanes. "Push if" is a compress and a store. Taking from the top keeps
// the stack a few hundred entries deep, whatever the board. A queue would take fewer turns, but
// leaves the first-level cache and is slower.
//
// A turn is one long chain of dependent steps with a cache miss in the middle. So several boards
// are in flight, and each stage of the turn runs for all of them before the next stage starts.
// Their nodes are prefetched a stage ahead.
//
// `Simd` supplies what the instruction sets do differently:
//
//   Register, Signed, Floats, Bytes    a register as each kind of number
//   any(lanes)                  whether some lane is not zero
//   gather(pairs, indices)      sixteen nodes, or other pairs, by indices that are in memory
//   Filter(lanes)               store(to, values) writes the values of the lanes that are not zero,
//                               and may write sixteen; count() is how many they are
//   Tables<Groups>              fill(board), letter_at(cell numbers), cells_showing(letter sets)

#include "solver/kernels/lanes.hpp"
#include "solver/kernels/target.hpp"

namespace boggle::kernels {

/// `Groups` is the number of cells, in sixteens.
template <class Simd, std::size_t Groups>
class Wave {
public:
  explicit Wave(const Job& job) : job_(job), cols_(static_cast<unsigned>(job.size.cols)) {
    std::uint64_t first_col = 0;
    for (int row = 0; row < job.size.rows; ++row)
      first_col |= std::uint64_t{1} << (row * job.size.cols);
    first_col_ = Cells::all(first_col);
    last_col_ = Cells::all(first_col << (cols_ - 1));
    if_diagonals_ = Cells::all(job.diagonals ? ~std::uint64_t{0} : 0);
  }

  void run() {
    std::array<Flight, std::tuple_size_v<Workspace>> storage;
    std::size_t count = std::min(storage.size(), job_.boards.size());
    for (std::size_t i = 0; i < count; ++i) {
      storage[i].scratch = &job_.workspace[i];
      take_off(storage[i]);
    }
    while (count > 0) {
      const std::span flights(storage.data(), count);
      // A flight's prefetches are a step behind, so that their addresses are ready.
      pop_paths(flights.front());
      for (std::size_t i = 1; i < count; ++i) {
        pop_paths(flights[i]);
        prefetch_nodes(flights[i - 1]);
      }
      prefetch_nodes(flights.back());
      for (Flight& flight : flights) visit_nodes(flight);
      for (Flight& flight : flights) push_paths(flight);

      for (std::size_t i = count; i-- > 0;) {
        if (!land(storage[i])) continue;
        if (boards_started_ < job_.boards.size())
          take_off(storage[i]);
        else if (i != --count)
          storage[i] = storage[count];
      }
    }
  }

private:
  using Numbers = Lanes<Simd>;
  using Cells = CellSetsFor<Simd, Groups>;
  using Filter = typename Simd::Filter;
  static constexpr std::size_t planes = (Groups + 1) / 2;

  /// Blank entries lie under the stack, so a turn with fewer than sixteen paths needs no mask:
  /// its idle lanes step to blank nodes.
  static constexpr std::size_t bottom = lane_count;

  /// Sixteen entries of a stack.
  struct Paths {
    Numbers base;  ///< Of the node that the path has reached.
    Cells used;
    Cells next;  ///< The cells still to try; each continues some word.
  };

  /// A board in flight, and what the stages of a turn hand to each other.
  struct Flight {
    typename Simd::template Tables<Groups> tables;
    Cells two_letter_cells;
    Numbers nodes;
    Numbers links;
    Cells used;
    Cells next;
    Scratch* scratch;
    std::size_t board, top, hits, turns;
  };

  void take_off(Flight& flight) {
    const SmallBoard& board = job_.boards[boards_started_];
    flight.board = boards_started_++;
    flight.tables.fill(board);
    flight.two_letter_cells = Cells::all(board.two_letter_cells);
    flight.hits = flight.turns = 0;

    Scratch& scratch = *flight.scratch;
    Numbers::all(0).store(scratch.base.data());
    for (std::size_t i = 0; i < planes; ++i) {
      Numbers::all(0).store(scratch.used[i].data());
      Numbers::all(0).store(scratch.next[i].data());
    }
    flight.top = bottom;
    if (board.changed_cells)
      push_approaches(flight, board);
    else
      push_starts(flight);
  }

  /// An empty path for each cell that starts a word.
  void push_starts(Flight& flight) const {
    static constexpr std::array<std::uint32_t, lane_count> bits{
        1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    const Node root = job_.nodes[Trie::root];
    const Cells starts = flight.tables.cells_showing(Numbers::all(root.letters));
    for (unsigned group = 0; group < Groups; ++group) {
      Cells cell = Cells::all(0);
      cell.planes[group / 2] = Numbers::load(bits.data()) << (group % 2 * 16);
      flight.top =
          push(*flight.scratch, flight.top, {Numbers::all(root.base()), {}, cell & starts});
    }
  }

  /// Each path that has met no changed cell and can step onto one.
  void push_approaches(Flight& flight, const SmallBoard& board) const {
    Scratch& scratch = *flight.scratch;
    const Cells changed = Cells::all(*board.changed_cells);
    std::size_t top = flight.top;
    for (std::uint64_t cells = *board.changed_cells; cells != 0;) {
      const unsigned cell = take_lowest(cells);
      const Cells only_cell = Cells::all(std::uint64_t{1} << cell);
      const Numbers letter = Numbers::all(board.letter_bit(cell));
      for (const Approaches::Block& block : job_.approaches[cell].blocks()) {
        if (top > Scratch::most_paths) {
          flight.turns = Scratch::most_turns;  // So that it gives up.
          break;
        }
        Paths paths{Numbers::load(block.base.data()), {}, {}};
        for (std::size_t i = 0; i < planes; ++i)
          paths.used.planes[i] = Numbers::load(block.used[i].data());
        const Numbers can_step =
            (paths.used & changed)
                .any()
                .where_zero()
                .without((Numbers::load(block.letters.data()) & letter).where_zero());
        for (std::size_t i = 0; i < planes; ++i)
          paths.next.planes[i] = only_cell.planes[i] & can_step;
        top = push(scratch, top, paths);
      }
    }
    flight.top = top;
  }

  /// Takes one cell from each of the top paths, and puts back those that have more.
  void pop_paths(Flight& flight) const {
    Scratch& scratch = *flight.scratch;
    const std::size_t first = flight.top - lane_count;
    Paths paths;
    paths.base = Numbers::load(&scratch.base[first]);
    for (std::size_t i = 0; i < planes; ++i) {
      paths.used.planes[i] = Numbers::load(&scratch.used[i][first]);
      paths.next.planes[i] = Numbers::load(&scratch.next[i][first]);
    }
    const Cells rest = paths.next.without_lowest();
    const Cells cell = paths.next.without(rest);
    flight.top = push(scratch, std::max(first, bottom), {paths.base, paths.used, rest});

    flight.nodes = paths.base + flight.tables.letter_at(cell.cell_number());
    flight.used = paths.used | cell;
    flight.next = around(cell).without(flight.used);
    if (Simd::any((cell & flight.two_letter_cells).any())) [[unlikely]]
      step_second_letters(flight, cell & flight.two_letter_cells);
  }

  /// Finishes the step onto tiles such as Qu, or sends it to a blank node.
  [[gnu::noinline]] void step_second_letters(Flight& flight, const Cells& cell) const {
    std::array<std::uint32_t, lane_count> lanes{};
    std::array<std::uint32_t, lane_count> cells{};
    std::array<std::uint32_t, lane_count> nodes{};
    flight.nodes.store(nodes.data());
    cell.cell_number().store(cells.data());

    const Filter filter(cell.any());
    filter.store(lanes.data(), Numbers::counting());
    const SmallBoard& board = job_.boards[flight.board];
    for (const std::uint32_t lane : std::span(lanes.data(), filter.count()))
      nodes[lane] = job_.nodes[nodes[lane]].child_or_blank(board.second_letters[cells[lane]]);
    flight.nodes = Numbers::load(nodes.data());
  }

  /// A load that misses the cache holds up all behind it, and a prefetch does not.
  void prefetch_nodes(const Flight& flight) const {
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < lane_count; ++lane)
      __builtin_prefetch(job_.nodes + flight.nodes[lane]);
  }

  void visit_nodes(Flight& flight) const {
    const auto [letters, links] = Simd::gather(job_.nodes, &flight.nodes);
    flight.links = links;
    flight.next = flight.next & flight.tables.cells_showing(letters);
  }

  /// Keeps the longer paths that can go on, and notes those that spell a word.
  static void push_paths(Flight& flight) {
    Scratch& scratch = *flight.scratch;
    const std::size_t hit_count = flight.hits;
    const Numbers lengths = flight.links & Numbers::all(Node::length_mask);
    const Numbers hits = flight.nodes << Node::length_bits | lengths;
    const Filter words(lengths);
    flight.top =
        push(scratch, flight.top, {flight.links >> Node::length_bits, flight.used, flight.next});
    words.store(&scratch.hits[hit_count], hits);
    flight.hits = hit_count + words.count();
  }

  /// Stores the paths that have a cell to try, and returns the new top.
  static std::size_t push(Scratch& scratch, std::size_t top, const Paths& paths) {
    const Filter filter(paths.next.any());
    filter.store(&scratch.base[top], paths.base);
    for (std::size_t i = 0; i < planes; ++i) {
      filter.store(&scratch.used[i][top], paths.used.planes[i]);
      filter.store(&scratch.next[i][top], paths.next.planes[i]);
    }
    return top + filter.count();
  }

  /// Each cell's neighbours, and bits past the board that no letter has.
  Cells around(const Cells& cell) const {
    const Cells beside = cell.without(last_col_) << 1 | cell.without(first_col_) >> 1;
    const Cells reach = cell | (beside & if_diagonals_);
    return beside | reach << cols_ | reach >> cols_;
  }

  /// Reports the board if it is done.
  bool land(Flight& flight) const {
    if (flight.top == bottom) {
      Hit* const hits = flight.scratch->hits.data();
      Numbers::all(0).store(hits + flight.hits);
      job_.sink.take(flight.board, {hits, flight.hits});
      return true;
    }
    if (++flight.turns < Scratch::most_turns && flight.top <= Scratch::most_paths) return false;
    job_.sink.give_up(flight.board);
    return true;
  }

  Cells first_col_, last_col_, if_diagonals_;
  const Job& job_;
  unsigned cols_;
  std::size_t boards_started_ = 0;
};

template <class Simd, std::size_t Groups>
[[gnu::flatten, gnu::noinline]] void run_wave(const Job& job) {
  Wave<Simd, Groups>(job).run();
}

template <class Simd>
void search_with(const Job& job) {
  switch ((job.size.cell_count() + 15) / 16) {
    case 1: run_wave<Simd, 1>(job); break;
    case 2: run_wave<Simd, 2>(job); break;
    case 3: run_wave<Simd, 3>(job); break;
    default: run_wave<Simd, 4>(job); break;
  }
}

}  // namespace boggle::kernels
