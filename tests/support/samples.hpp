#pragma once

// Seeded inputs for the property tests.

#include <boggle/board.hpp>
#include <boggle/random.hpp>
#include <boggle/rules.hpp>
#include <boggle/solver.hpp>

#include <array>
#include <ostream>
#include <string>
#include <vector>

namespace boggle {
void PrintTo(const Board& board, std::ostream* out);
void PrintTo(const Totals& totals, std::ostream* out);
}  // namespace boggle

namespace boggle::test {

int between(Random& random, int least, int most);

/// Tiles to draw from: a few letters, so that words abound, and some of each special kind.
/// Exotic ones are wildcards, tiles of three letters, and letters from a large alphabet.
std::vector<std::u32string> random_tiles(Random& random, bool exotic);

Board random_board(Random& random, Size size, const std::vector<std::u32string>& tiles);

/// On about one tile in `one_in`.
Board with_random_bonuses(Random& random, const Board& board, unsigned one_in);

/// Copies of a board, each with up to three cells changed.
std::vector<Board> boards_near(Random& random, const Board& board,
                               const std::vector<std::u32string>& tiles, std::size_t count);

/// Words in tile form, from walks on the board. Some reuse a die, jump, or have a letter changed.
std::vector<std::string> random_words(Random& random, const Board& board, std::size_t count,
                                      int most_tiles);

/// What a search can walk.
enum class Structure : std::uint8_t { graph, forward, two_way };
inline constexpr std::array structures{Structure::graph, Structure::forward, Structure::two_way};

/// A solver that has that structure from its first board on, and makes no better one.
Solver solver_on(Structure structure, const Dictionary& words, const Rules& rules = {},
                 SolverOptions options = {});

Rules random_rules(Random& random);

/// The totals that a `SmallSearch` gives a batch of boards of one size.
template <class Search>
std::vector<Totals> score_batch(Search& search, const std::vector<Board>& boards) {
  std::vector<Totals> totals(boards.size());
  for (std::size_t i = 0; i < boards.size(); ++i)
    search.add(boards[i].size(), boards[i].tiles(), boards[i].tile_set(), totals[i]);
  search.score_batch(boards.front().size());
  return totals;
}

}  // namespace boggle::test
