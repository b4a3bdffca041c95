#pragma once

// Seeded inputs for the property tests.

#include <boggle/board.hpp>
#include <boggle/random.hpp>
#include <boggle/rules.hpp>
#include <boggle/solver.hpp>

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

/// Copies of a board, each with up to three cells changed.
std::vector<Board> boards_near(Random& random, const Board& board,
                               const std::vector<std::u32string>& tiles, std::size_t count);

/// Words in tile form, from walks on the board. Some reuse a die, jump, or have a letter changed.
std::vector<std::string> random_words(Random& random, const Board& board, std::size_t count,
                                      int most_tiles);

Rules random_rules(Random& random);

}  // namespace boggle::test
