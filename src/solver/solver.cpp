#include <boggle/solver.hpp>

#include "core/size.hpp"
#include "dictionary/index.hpp"
#include "solver/paths/best_path.hpp"
#include "solver/searches.hpp"
#include "solver/solution_writer.hpp"
#include "text/format.hpp"

#include <boggle/limits.hpp>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

namespace boggle {
namespace {

using namespace std::chrono_literals;

// About what a trie saves over the word graph, and the two-way trie over the forward one.
constexpr auto saving_for_step = 40ns;
constexpr auto saving_for_cell = 3000ns;
constexpr auto two_way_saving_for_cell = 16ns;

/// Boards of one size and one set of tiles, one after another in an array.
struct FlatBoards {
  Size size;
  std::span<const Tile> cells;
  const TileSet& tiles;

  Size size_of(std::size_t /*board*/) const { return size; }
  const TileSet& tiles_of(std::size_t /*board*/) const { return tiles; }
  std::span<const Tile> cells_of(std::size_t board) const {
    return cells.subspan(board * size.cell_count(), size.cell_count());
  }
  Board operator[](std::size_t board) const {
    return {size, {cells_of(board).begin(), cells_of(board).end()}, tiles};
  }
};

struct SeparateBoards {
  std::span<const Board> boards;

  Size size_of(std::size_t board) const { return boards[board].size(); }
  const TileSet& tiles_of(std::size_t board) const { return boards[board].tile_set(); }
  std::span<const Tile> cells_of(std::size_t board) const { return boards[board].tiles(); }
  const Board& operator[](std::size_t board) const { return boards[board]; }
};

}  // namespace

class Solver::Engine {
public:
  Engine(Dictionary dictionary, Rules rules, SolverOptions options)
      : dictionary_(std::move(dictionary)),
        rules_(std::move(rules)),
        options_(std::move(options)),
        kernel_(kernels::pick(options_.kernel)) {
    if (options_.threads < 1 || options_.threads > limits::threads)
      throw Error(formatted("the number of threads must be from 1 to {}", limits::threads));
  }

  std::string_view kernel_name() const { return kernel_.name; }

  template <class Boards>
  void score(const Boards& boards, std::span<Totals> totals, const Deadline& deadline) {
    std::size_t first = 0;
    // The kernels' sums go by length alone.
    for (; !rules_.letter_values.empty() && first < totals.size(); ++first) {
      solve(boards[first], scored_, deadline, false);
      totals[first] = scored_.totals();
    }
    // The whole batch counts at once, so that a long one does not start slowly.
    std::size_t boards_ahead = totals.size() - first;
    while (first < totals.size() && !deadline.has_passed()) {
      const Size size = boards.size_of(first);
      const std::size_t most = std::min(totals.size(), first + SmallSearch::batch_size);
      std::size_t end = first;
      bool suits_two_way = true;
      for (; end < most && boards.size_of(end) == size; ++end)
        suits_two_way = suits_two_way && !has_long_tile_besides_qu(boards.tiles_of(end));

      const std::size_t count = std::max(std::exchange(boards_ahead, 0), end - first);
      Searches* const searches = searches_for(suits_two_way, count * size.cell_count(), deadline);
      if (searches == nullptr) {
        for (; first < end; ++first) totals[first] = score_by_graph(boards[first], deadline);
        continue;
      }
      for (std::size_t i = first; i < end; ++i)
        searches->small().add(size, boards.cells_of(i), boards.tiles_of(i), totals[i]);
      searches->small().score_batch(size);
      for (; first < end; ++first)
        if (!totals[first].complete)
          totals[first] = score_larger(*searches, boards[first], deadline);
    }
    std::ranges::fill(totals.subspan(first), Totals{.complete = false});
  }

  void solve(const Board& board, Solution& solution, const Deadline& deadline,
             bool may_trace = true) {
    check_bonuses(board, rules_);
    const SolutionWriter::Task task{board, deadline, solution,
                                    board.has_bonuses() || (may_trace && options_.paths)};
    const bool needs_every_path = board.has_bonuses() && !kernels::SmallBoard::fits(board.size());
    solve(task, needs_every_path ? nullptr
                                 : searches_for(!has_long_tile_besides_qu(board.tile_set()),
                                                board.tiles().size(), deadline));
  }

  void check(std::span<const Board> boards) const {
    for (const Board& board : boards) check_bonuses(board, rules_);
  }

private:
  void solve(const SolutionWriter::Task& task, Searches* searches) {
    const Board& board = task.board;
    if (!writer_) writer_.emplace(dictionary_, rules_);
    if (searches == nullptr || task.deadline.has_passed()) {
      solve_by_graph(task);
      return;
    }
    const auto hits = searches->small().search(board, task.with_paths);
    if (hits && (hits->has_paths() || !task.with_paths)) {
      writer_->write(task, searches->trie(), *hits);
    } else if (board.has_bonuses()) {
      solve_by_graph(task);
    } else {
      finds_.clear();
      if (hits) searches->small().list(*hits, finds_);
      const bool is_complete = hits || searches->find_on_larger(board, task.deadline, finds_);
      writer_->write(task, searches->trie(), finds_, is_complete);
    }
  }

  void solve_by_graph(const SolutionWriter::Task& task) {
    const Board& board = task.board;
    // Without bonuses, a board that takes longer than building a trie is better off with one.
    const auto steps_for_trie = static_cast<std::uint64_t>(
        Index::time_to_build(lexicon_, Index::forward) / saving_for_step);
    const std::uint64_t most_steps = board.has_bonuses() || !options_.may_index
                                         ? most_steps_on(board)
                                         : steps_for_trie + 1000 * board.tiles().size();
    if (!graph_search_) graph_search_.emplace(lexicon_, rules_, tiles_);
    const GraphSearch::Outcome outcome = graph_search_->find(board, task.deadline, most_steps);
    if (outcome != GraphSearch::Outcome::too_many_paths) {
      writer_->write(task, *graph_search_, outcome == GraphSearch::Outcome::complete);
      return;
    }
    graph_search_.reset();
    if (board.has_bonuses()) refuse_paths(board);
    lexicon_.index->get(lexicon_, Index::forward);
    solve(task, searches_if_ready(Index::forward));
  }

  Totals score_by_graph(const Board& board, const Deadline& deadline) {
    solve({board, deadline, scored_, false}, searches_if_ready(Index::forward));
    return scored_.totals();
  }

  /// Over the best trie that is ready, now that one could have saved time on this many more cells.
  Searches* searches_for(bool suits_two_way, std::size_t cells, const Deadline& deadline) {
    const auto best = [&] {
      Searches* const searches = suits_two_way ? searches_if_ready(Index::two_way) : nullptr;
      return searches != nullptr ? searches : searches_if_ready(Index::forward);
    };
    Index& index = *lexicon_.index;
    if (!options_.may_index ||
        index.if_ready(suits_two_way ? Index::two_way : Index::forward) != nullptr)
      return best();

    // Building holds up one board, which a caller who is short of time cannot afford.
    const bool may_be_two_way = suits_two_way && deadline.time_left() > 5s;
    const bool skips_forward = may_be_two_way && !lexicon_.directions.empty();
    const auto count = static_cast<std::int64_t>(cells);
    if (may_be_two_way)
      index.add_time_missed(lexicon_, Index::two_way,
                            count * (skips_forward ? saving_for_cell : two_way_saving_for_cell));
    if (!skips_forward && best() == nullptr &&
        deadline.time_left() > 10 * Index::time_to_build(lexicon_, Index::forward))
      index.add_time_missed(lexicon_, Index::forward, count * saving_for_cell);
    return best();
  }

  Searches* searches_if_ready(Index::Kind kind) {
    std::optional<Searches>& searches = searches_[kind];
    if (const Trie* const trie = searches ? nullptr : lexicon_.index->if_ready(kind))
      searches.emplace(*trie, rules_, kernel_, tiles_, options_);
    return searches ? &*searches : nullptr;
  }

  Totals score_larger(Searches& searches, const Board& board, const Deadline& deadline) {
    Totals totals{.complete = searches.find_on_larger(board, deadline, finds_)};
    std::array<std::int64_t, limits::word_letters + 1> by_length{};
    for (const Find& find : finds_) ++by_length[static_cast<std::size_t>(find.letters)];
    for (int letters = 1; letters <= lexicon_.size().longest_word; ++letters)
      totals.points += by_length[static_cast<std::size_t>(letters)] * rules_.points(letters);
    totals.words = std::ssize(finds_);
    return totals;
  }

  const Dictionary dictionary_;
  const Lexicon& lexicon_ = Lexicon::of(dictionary_);
  const Rules rules_;
  const SolverOptions options_;
  const kernels::Kernel& kernel_;

  TileCodes tiles_{lexicon_.alphabet};
  std::array<std::optional<Searches>, 2> searches_;  ///< By `Index::Kind`.
  std::optional<GraphSearch> graph_search_;
  std::optional<SolutionWriter> writer_;
  Solution scored_;  ///< For totals that need the words.
  std::vector<Find> finds_;
};

Solver::Solver(Dictionary dictionary, Rules rules, SolverOptions options)
    : engine_(
          std::make_unique<Engine>(std::move(dictionary), std::move(rules), std::move(options))) {}

Solver::~Solver() = default;
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;

std::vector<std::string_view> Solver::kernels() {
  std::vector<std::string_view> names;
  for (const kernels::Kernel& kernel : kernels::all())
    if (kernel.is_supported()) names.push_back(kernel.name);
  return names;
}

std::string_view Solver::kernel() const { return engine_->kernel_name(); }

Totals Solver::score(const Board& board, const Deadline& deadline) {
  Totals totals;
  score({&board, 1}, {&totals, 1}, deadline);
  return totals;
}

void Solver::score(std::span<const Board> boards, std::span<Totals> totals,
                   const Deadline& deadline) {
  if (boards.size() != totals.size())
    throw std::invalid_argument("there must be as many totals as boards");
  engine_->check(boards);
  engine_->score(SeparateBoards{boards}, totals, deadline);
}

void Solver::score(Size size, std::span<const Tile> cells, std::span<Totals> totals,
                   const TileSet& tiles, const Deadline& deadline) {
  const std::size_t each = checked_size(size.rows, size.cols).cell_count();
  if (cells.size() % each != 0 || cells.size() / each != totals.size())
    throw std::invalid_argument("there must be a whole board of cells for each of the totals");
  check_tiles(cells, tiles);
  engine_->score(FlatBoards{size, cells, tiles}, totals, deadline);
}

Solution Solver::solve(const Board& board, const Deadline& deadline) {
  Solution solution;
  solve(board, solution, deadline);
  return solution;
}

void Solver::solve(const Board& board, Solution& solution, const Deadline& deadline) {
  engine_->solve(board, solution, deadline);
}

}  // namespace boggle
