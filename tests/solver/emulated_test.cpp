// The AVX-512 kernel, compiled on emulated intrinsics and put in the place of the real one.

#include "solver/general_search.hpp"
#include "solver/small_search.hpp"
#include "support/naive.hpp"
#include "support/samples.hpp"

#include <gtest/gtest.h>

namespace boggle::kernels {
// NOLINTBEGIN(misc-use-internal-linkage): the emulated build of avx512.cpp defines them.
void search_emulated(const Job& job);
std::size_t spread_emulated(const Spread& job);
// NOLINTEND(misc-use-internal-linkage)
}  // namespace boggle::kernels

namespace boggle::test {
namespace {

const kernels::Kernel emulated{"emulated", nullptr, kernels::search_emulated,
                               kernels::spread_emulated};

TEST(EmulatedAvx512, AgreesWithNaiveOnSmallBoards) {
  int searched = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Size size{between(random, 1, 8), between(random, 1, 8)};
    const auto tiles = random_tiles(random, false);
    std::vector<Board> boards;
    while (boards.size() < 7) boards.push_back(random_board(random, size, tiles));
    const auto words = random_words(random, boards[seed % 7], 150, 10);
    const Rules rules = random_rules(random);
    // Enough of them for a baseline.
    if (seed % 8 == 0) boards = boards_near(random, boards[seed % 7], tiles, 60);

    const Dictionary dictionary = Dictionary::of(words);
    TileCodes codes(dictionary.alphabet());
    WordMarks marks(Trie::of(dictionary));
    std::vector<Totals> totals(boards.size());
    SmallSearch(Trie::of(dictionary), rules, emulated, codes, marks).score(boards, totals);
    for (std::size_t i = 0; i < boards.size(); ++i) {
      if (!totals[i].complete) continue;
      ASSERT_EQ(totals[i], totals_of(naive_words(boards[i], words, rules), rules)) << seed;
      ++searched;
    }
  }
  EXPECT_GT(searched, 1500);
}

TEST(EmulatedAvx512, AgreesWithNaiveInTheGeneralSearch) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Size size{between(random, 1, 30), between(random, 1, 30)};
    const Board board = random_board(random, size, random_tiles(random, true));
    const auto words = random_words(random, board, 150, 10);
    const Rules rules = random_rules(random);

    const Dictionary dictionary = Dictionary::of(words);
    TileCodes codes(dictionary.alphabet());
    const SolverOptions options;
    std::vector<Find> finds;
    ASSERT_TRUE(GeneralSearch(Trie::of(dictionary), rules, emulated, codes, options)
                    .find(board, {}, finds));
    ASSERT_EQ(finds.size(), naive_words(board, words, rules).size()) << seed;
  }
}

}  // namespace
}  // namespace boggle::test
