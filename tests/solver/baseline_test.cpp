// Boards that are much alike are scored from a baseline, which must change no total.

#include "dictionary/index.hpp"
#include "solver/small/small_search.hpp"
#include "support/naive.hpp"
#include "support/samples.hpp"

#include <boggle/notation.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace boggle::test {
namespace {

const kernels::Kernel* real_kernel = nullptr;
std::ptrdiff_t boards_from_baseline = 0;

void count_and_search(const kernels::Job& job) {
  boards_from_baseline += std::ranges::count_if(
      job.boards, [](const auto& board) { return board.changed_cells.has_value(); });
  real_kernel->search(job);
}

constexpr kernels::Kernel counting_kernel{"counting", nullptr, count_and_search, nullptr, nullptr};

class Baselines : public testing::TestWithParam<std::string_view> {};

INSTANTIATE_TEST_SUITE_P(Solver, Baselines, testing::ValuesIn(Solver::kernels()),
                         [](const auto& kernel) { return std::string(kernel.param); });

TEST_P(Baselines, AgreeWithNaiveAsTheBoardMoves) {
  real_kernel = &kernels::pick(GetParam());
  boards_from_baseline = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Size size{between(random, 1, 8), between(random, 1, 8)};
    const auto tiles = random_tiles(random, false);
    Board home = random_board(random, size, tiles);
    const auto words = random_words(random, home, 100, 7);
    const Rules rules = random_rules(random);
    const Dictionary dictionary = Dictionary::of(words);
    TileCodes codes(dictionary.alphabet());
    WordMarks marks(trie_of(dictionary, Index::forward));
    SmallSearch search(trie_of(dictionary, Index::forward), rules, counting_kernel, codes, marks);

    for (int move = 0; move < 3; ++move) {
      const std::vector<Board> boards = boards_near(random, home, tiles, 60);
      const std::vector<Totals> totals = score_batch(search, boards);
      for (std::size_t i = 0; i < boards.size(); i += 4) {
        if (!totals[i].complete) continue;
        ASSERT_EQ(totals[i], totals_of(naive_words(boards[i], words, rules), rules))
            << seed << ": " << to_string(boards[i]);
      }
      home = boards.back();
    }
  }
  EXPECT_GT(boards_from_baseline, 2000);
}

// A word here has thousands of paths. The larger boards have too many for a kernel or a baseline.
TEST_P(Baselines, AgreeWithSolveOnBoardsOfOneLetter) {
  const Dictionary words = Dictionary::parse("aaa aaaa aaab abaa bab aaaab aaaaab bbb");
  Solver solver(words, {}, {std::string(GetParam())});
  Random random(1);
  for (const Size size : {Size{2, 2}, {1, 7}, {3, 3}, {4, 4}, {5, 5}, {8, 8}}) {
    const Board home = random_board(random, size, {U"A"});
    const std::vector<Board> boards = boards_near(random, home, {U"B", U"#"}, 60);
    std::vector<Totals> totals(boards.size());
    solver.score(boards, totals);
    for (std::size_t i = 0; i < boards.size(); ++i)
      ASSERT_EQ(totals[i], solver.solve(boards[i]).totals()) << to_string(boards[i]);
  }
}

}  // namespace
}  // namespace boggle::test
