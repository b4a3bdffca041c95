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
// are under way, and each stage of the turn runs for all of them before the next stage starts.
// Their nodes are prefetched a stage ahead. A board that comes alone has no others to wait behind,
// so its turns take several vectors of paths from its one stack.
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
    too_short_ = Numbers::all(job.shortest_word - 1);
    if_diagonals_ = Cells::all(job.diagonals ? ~std::uint64_t{0} : 0);
  }

  void run_alone() {
    Search search;
    search.scratch = job_.workspace.data();
    std::array<Steps, widest_turn> storage;
    while (boards_started_ < job_.boards.size()) {
      start_board(search);
      if (StepLog* const log = job_.record.log) std::fill_n(&log->of_path[bottom], 16 * Groups, 0);
      if (PackedPaths* const packed = job_.record.packed)
        for (Scratch::Column& half : packed->of_path) std::fill_n(&half[bottom], 16, 0);
      do {
        const std::size_t first =
            search.top - std::min(search.top - bottom, widest_turn * lane_count);
        const std::size_t end = std::exchange(search.top, first);
        const std::span vectors(storage.data(), (end - first + lane_count - 1) / lane_count);
        for (std::size_t at = first; Steps & steps : vectors) {
          pop_paths<true>(search, steps, at, end - at);
          at += lane_count;
        }
        for (const Steps& steps : vectors) prefetch_nodes(steps);
        for (Steps& steps : vectors) visit_nodes(search, steps);
        const std::size_t old_hits = search.hits;
        for (const Steps& steps : vectors) push_paths<true>(search, steps);
        if (job_.numbers != nullptr)
          for (std::size_t hit = old_hits; hit < search.hits; ++hit)
            __builtin_prefetch(job_.numbers + (search.scratch->hits[hit] >> Node::length_bits));
      } while (!report_if_done(search));
    }
  }

  void run_together() {
    std::array<Search, std::tuple_size_v<Workspace>> storage;
    std::size_t count = std::min(storage.size(), job_.boards.size());
    for (std::size_t i = 0; i < count; ++i) {
      storage[i].scratch = &job_.workspace[i];
      start_board(storage[i]);
    }
    while (count > 0) {
      const std::span searches(storage.data(), count);
      // A search's prefetches are a step behind, so that their addresses are ready.
      pop_top_paths(searches.front());
      for (std::size_t i = 1; i < count; ++i) {
        pop_top_paths(searches[i]);
        prefetch_nodes(searches[i - 1].steps);
      }
      prefetch_nodes(searches.back().steps);
      for (Search& search : searches) visit_nodes(search, search.steps);
      for (Search& search : searches) push_paths<false>(search, search.steps);

      for (std::size_t i = count; i-- > 0;) {
        if (!report_if_done(storage[i])) continue;
        if (boards_started_ < job_.boards.size())
          start_board(storage[i]);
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

  /// Two sets of sixteen cells go on the stack as one number, which spares two compresses a turn.
  static constexpr bool shares_column = Groups == 1;

  /// Blank entries lie under the stack, so a turn with fewer than sixteen paths needs no mask:
  /// its idle lanes step to blank nodes.
  static constexpr std::size_t bottom = lane_count;

  /// Sixteen entries of a stack.
  struct Paths {
    Numbers base;  ///< Of the node that the path has reached.
    Cells used;
    Cells next;  ///< The cells still to try; each continues some word.
  };

  /// What the stages of a turn hand to each other.
  struct Steps {
    Numbers nodes;
    Numbers links;
    Cells used;
    Cells next;
    std::uint32_t first_number;  ///< In the log.
    std::array<Numbers, Groups == 1 ? 2 : 0> packed_paths;
  };

  /// A board that is being searched.
  struct Search {
    typename Simd::template Tables<Groups> tables;
    Cells two_letter_cells;
    Steps steps;
    Scratch* scratch;
    std::size_t board, top, hits, turns;
  };

  void start_board(Search& search) {
    const SmallBoard& board = job_.boards[boards_started_];
    search.board = boards_started_++;
    search.tables.fill(board);
    search.two_letter_cells = Cells::all(board.two_letter_cells);
    search.hits = search.turns = 0;

    Scratch& scratch = *search.scratch;
    Numbers::all(0).store(scratch.base.data());
    for (std::size_t i = 0; i < planes; ++i) {
      Numbers::all(0).store(scratch.used[i].data());
      Numbers::all(0).store(scratch.next[i].data());
    }
    search.top = bottom;
    if (board.changed_cells)
      push_approaches(search, board);
    else
      push_starts(search);
  }

  /// An empty path for each cell that starts a word.
  void push_starts(Search& search) const {
    static constexpr std::array<std::uint32_t, lane_count> bits{
        1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    const Node root = job_.nodes[Trie::root];
    const Cells starts = search.tables.cells_showing(Numbers::all(root.letters));
    for (unsigned group = 0; group < Groups; ++group) {
      Cells cell = Cells::all(0);
      cell.planes[group / 2] = Numbers::load(bits.data()) << (group % 2 * 16);
      search.top =
          push(*search.scratch, search.top, {Numbers::all(root.base()), {}, cell & starts});
    }
  }

  /// Each path that has met no changed cell and can step onto one.
  void push_approaches(Search& search, const SmallBoard& board) const {
    Scratch& scratch = *search.scratch;
    const Cells changed = Cells::all(*board.changed_cells);
    std::size_t top = search.top;
    for (std::uint64_t cells = *board.changed_cells; cells != 0;) {
      const unsigned cell = take_lowest(cells);
      const Cells only_cell = Cells::all(std::uint64_t{1} << cell);
      const Numbers letter = Numbers::all(board.letter_bit(cell));
      for (const Approaches::Block& block : job_.approaches[cell].blocks()) {
        if (top > Scratch::most_paths) {
          search.turns = Scratch::most_turns;  // So that it gives up.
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
    search.top = top;
  }

  void pop_top_paths(Search& search) const {
    const std::size_t first = search.top - lane_count;
    search.top = std::max(first, bottom);
    pop_paths<false>(search, search.steps, first, lane_count);
  }

  /// Takes one cell from each of up to sixteen paths above the top, and puts back those that have
  /// more.
  template <bool IsAlone>
  void pop_paths(Search& search, Steps& steps, std::size_t first, std::size_t count) const {
    Scratch& scratch = *search.scratch;
    const auto load = [&](const Scratch::Column& column) {
      const Numbers values = Numbers::load(&column[first]);
      return IsAlone ? values & Numbers::first(count) : values;
    };
    Paths paths;
    paths.base = load(scratch.base);
    if constexpr (shares_column) {
      const Numbers both = load(scratch.next[0]);
      paths.used = {both >> 16};
      paths.next = {both & Numbers::all(0xffff)};
    } else {
      for (std::size_t i = 0; i < planes; ++i) {
        paths.used.planes[i] = Numbers::load(&scratch.used[i][first]);
        paths.next.planes[i] = load(scratch.next[i]);
      }
    }
    const Cells rest = paths.next.without_lowest();
    const Cells cell = paths.next.without(rest);
    const Numbers number = cell.cell_number();
    ++search.turns;
    if (StepLog* const log = job_.record.log; IsAlone && log != nullptr) {
      const Numbers before = Numbers::load(&log->of_path[first]);
      steps.first_number = static_cast<std::uint32_t>(search.turns * lane_count);
      (before << StepLog::cell_bits | number).store(&log->steps[steps.first_number]);
      Filter(rest.any()).store(&log->of_path[search.top], before);
    }
    if constexpr (IsAlone && Groups == 1) {
      if (PackedPaths* const packed = job_.record.packed) {
        const Numbers low = Numbers::load(&packed->of_path[0][first]);
        const Numbers high = Numbers::load(&packed->of_path[1][first]);
        steps.packed_paths = {low << 4 | number, high << 4 | low >> 28};
        keep_halves(Filter(rest.any()), packed->of_path, search.top, {low, high});
      }
    }
    search.top = push(scratch, search.top, {paths.base, paths.used, rest});

    steps.nodes = paths.base + search.tables.letter_at(number);
    steps.used = paths.used | cell;
    steps.next = around(cell).without(steps.used);
    if (Simd::any((cell & search.two_letter_cells).any())) [[unlikely]]
      step_second_letters(job_.boards[search.board], steps, cell & search.two_letter_cells);
  }

  /// Finishes the step onto tiles such as Qu, or sends it to a blank node.
  [[gnu::noinline]] void step_second_letters(const SmallBoard& board, Steps& steps,
                                             const Cells& cell) const {
    std::array<std::uint32_t, lane_count> lanes{};
    std::array<std::uint32_t, lane_count> cells{};
    std::array<std::uint32_t, lane_count> nodes{};
    steps.nodes.store(nodes.data());
    cell.cell_number().store(cells.data());

    const Filter filter(cell.any());
    filter.store(lanes.data(), Numbers::counting());
    for (const std::uint32_t lane : std::span(lanes.data(), filter.count()))
      nodes[lane] = job_.nodes[nodes[lane]].child_or_blank(board.second_letters[cells[lane]]);
    steps.nodes = Numbers::load(nodes.data());
  }

  /// A load that misses the cache holds up all behind it, and a prefetch does not.
  void prefetch_nodes(const Steps& steps) const {
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < lane_count; ++lane)
      __builtin_prefetch(job_.nodes + steps.nodes[lane]);
  }

  void visit_nodes(const Search& search, Steps& steps) const {
    const auto [letters, links] = Simd::gather(job_.nodes, &steps.nodes);
    steps.links = links;
    steps.next = steps.next & search.tables.cells_showing(letters);
  }

  /// Keeps the longer paths that can go on, and notes those that spell a word.
  template <bool IsAlone>
  void push_paths(Search& search, const Steps& steps) const {
    Scratch& scratch = *search.scratch;
    const std::size_t hit_count = search.hits;
    const Numbers lengths = steps.links & Numbers::all(Node::length_mask);
    const Numbers hits = steps.nodes << Node::length_bits | lengths;
    const Filter words(lengths.where_above(too_short_));
    if (StepLog* const log = job_.record.log; IsAlone && log != nullptr) {
      const Numbers numbers = Numbers::counting() + Numbers::all(steps.first_number);
      Filter(steps.next.any()).store(&log->of_path[search.top], numbers);
      words.store(&log->of_hit[hit_count], numbers);
    }
    if constexpr (IsAlone && Groups == 1) {
      if (PackedPaths* const packed = job_.record.packed) {
        keep_halves(Filter(steps.next.any()), packed->of_path, search.top, steps.packed_paths);
        keep_halves(words, packed->of_hit, hit_count, steps.packed_paths);
      }
    }
    search.top =
        push(scratch, search.top, {steps.links >> Node::length_bits, steps.used, steps.next});
    words.store(&scratch.hits[hit_count], hits);
    search.hits = hit_count + words.count();
  }

  template <class Column>
  static void keep_halves(const Filter& filter, std::array<Column, 2>& to, std::size_t at,
                          const std::array<Numbers, 2>& halves) {
    filter.store(&to[0][at], halves[0]);
    filter.store(&to[1][at], halves[1]);
  }

  /// Stores the paths that have a cell to try, and returns the new top.
  static std::size_t push(Scratch& scratch, std::size_t top, const Paths& paths) {
    const Filter filter(paths.next.any());
    filter.store(&scratch.base[top], paths.base);
    if constexpr (shares_column) {
      filter.store(&scratch.next[0][top], paths.used.planes[0] << 16 | paths.next.planes[0]);
    } else {
      for (std::size_t i = 0; i < planes; ++i) {
        filter.store(&scratch.used[i][top], paths.used.planes[i]);
        filter.store(&scratch.next[i][top], paths.next.planes[i]);
      }
    }
    return top + filter.count();
  }

  /// Each cell's neighbours, and bits past the board that no letter has.
  Cells around(const Cells& cell) const {
    const Cells beside = cell.without(last_col_) << 1 | cell.without(first_col_) >> 1;
    const Cells reach = cell | (beside & if_diagonals_);
    return beside | reach << cols_ | reach >> cols_;
  }

  bool report_if_done(Search& search) const {
    if (search.top == bottom) {
      Hit* const hits = search.scratch->hits.data();
      Numbers::all(0).store(hits + search.hits);
      job_.sink.take(search.board, {hits, search.hits});
      return true;
    }
    if (search.turns < Scratch::most_turns && search.top <= Scratch::most_paths) return false;
    job_.sink.give_up(search.board);
    return true;
  }

  Cells first_col_, last_col_, if_diagonals_;
  Numbers too_short_;
  const Job& job_;
  unsigned cols_;
  std::size_t boards_started_ = 0;
};

template <class Simd, std::size_t Groups>
BOGGLE_KERNEL void run_wave(const Job& job) {
  Wave<Simd, Groups> wave(job);
  if (job.boards.size() < 3)
    wave.run_alone();
  else
    wave.run_together();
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
