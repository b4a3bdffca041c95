#include "proof/good_board.hpp"

#include "generate/ranking.hpp"

#include <algorithm>

namespace boggle::proof {
namespace {

std::uint8_t random_tile(TileMask tiles, Random& random) {
  // The lesser of two draws favours frequent letters.
  const auto count = static_cast<std::size_t>(std::popcount(tiles));
  const std::size_t draw = random.index(count);
  for (std::size_t skip = std::min(draw, random.index(count)); skip > 0; --skip) tiles &= tiles - 1;
  return static_cast<std::uint8_t>(std::countr_zero(tiles));
}

}  // namespace

ScoredBoard find_good_board(const OpenBoard& board, Solver& solver, Goal goal) {
  const BoardClass& cells = board.cells();
  const auto figure_for = [&](const Filling& filling) {
    return figure_of(solver.score(board.board_of(filling)), goal);
  };
  const auto cell_count = static_cast<std::int64_t>(cells.size());
  const std::int64_t open =
      std::ranges::count_if(cells, [](OpenCell cell) { return !std::has_single_bit(cell.tiles); });
  const std::int64_t steps = 4 * open * open * open + 100;

  Random random(0);
  std::pair<std::int64_t, Filling> best{-1, {}};
  for (std::int64_t run = 0; run <= 2 * open; ++run) {
    Filling here{};
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
      here[cell] = random_tile(cells[cell].tiles, random);
    std::int64_t figure = 0;
    for (std::int64_t left = steps; left > 0; --left) {
      Filling next = here;
      const std::size_t cell = random.index(cells.size());
      if (random.below(2) == 0)
        next[cell] = random_tile(cells[cell].tiles, random);
      else
        std::swap(next[cell], next[random.index(cells.size())]);
      if (!board.allows(next)) continue;
      // At first a step may lose up to one and a half tiles' share of the figure.
      const auto most_lost = static_cast<std::uint64_t>(figure * 3 / 2 / cell_count * left / steps);
      const std::int64_t reached = figure_for(next);
      if (reached + static_cast<std::int64_t>(random.below(most_lost + 1)) < figure) continue;
      here = next;
      figure = reached;
      best = std::max(best, {figure, here});
    }
  }
  Board found = board.board_of(board.first_turn(best.second));
  const Totals totals = solver.score(found);
  return {std::move(found), totals};
}

}  // namespace boggle::proof
