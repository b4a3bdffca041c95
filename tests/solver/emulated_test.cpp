// The AVX-512 kernel, compiled on emulated intrinsics and put in the place of the real one.

#include "dictionary/index.hpp"
#include "solver/searches.hpp"
#include "solver/solution_writer.hpp"
#include "support/naive.hpp"
#include "support/samples.hpp"

#include <gtest/gtest.h>

namespace boggle::kernels {
// NOLINTBEGIN(misc-use-internal-linkage): the emulated build of avx512.cpp defines them.
void search_emulated(const Job& job);
bool walk_emulated(const WalkJob& job);
std::size_t spread_emulated(const Spread& job);
// NOLINTEND(misc-use-internal-linkage)
}  // namespace boggle::kernels

namespace boggle::test {
namespace {

const kernels::Kernel emulated{"emulated", nullptr, kernels::search_emulated,
                               kernels::walk_emulated, kernels::spread_emulated};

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
    WordMarks marks(trie_of(dictionary, Index::forward));
    SmallSearch search(trie_of(dictionary, Index::forward), rules, emulated, codes, marks);
    const std::vector<Totals> totals = score_batch(search, boards);
    if (const auto hits = search.search(boards[0], true)) {
      Solution solution;
      SolutionWriter(dictionary, rules)
          .write({boards[0], {}, solution, true}, trie_of(dictionary, Index::forward), *hits);
      ASSERT_EQ(solution.words().size(), naive_words(boards[0], words, rules).size()) << seed;
      for (const FoundWord& word : solution.words())
        ASSERT_TRUE(is_path_of(word.text, word.path, boards[0], rules.diagonals)) << seed;
    }
    for (std::size_t i = 0; i < boards.size(); ++i) {
      if (!totals[i].complete) continue;
      ASSERT_EQ(totals[i], totals_of(naive_words(boards[i], words, rules), rules)) << seed;
      ++searched;
    }
  }
  EXPECT_GT(searched, 1500);
}

TEST(EmulatedAvx512, AgreesWithNaiveOnLargerBoards) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Size size{between(random, 1, 30), between(random, 1, 30)};
    const Board board = random_board(random, size, random_tiles(random, seed % 2 == 0));
    const auto words = random_words(random, board, 150, 10);
    const Rules rules = random_rules(random);

    const Dictionary dictionary = Dictionary::of(words);
    TileCodes codes(dictionary.alphabet());
    const SolverOptions options;
    std::vector<Find> finds;
    ASSERT_TRUE(Searches(trie_of(dictionary, Index::forward), rules, emulated, codes, options)
                    .find_on_larger(board, {}, finds));
    ASSERT_EQ(finds.size(), naive_words(board, words, rules).size()) << seed;
  }
}

}  // namespace
}  // namespace boggle::test
