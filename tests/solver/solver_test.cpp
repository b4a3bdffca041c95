#include "dictionary/index.hpp"
#include "support/folder.hpp"
#include "support/naive.hpp"
#include "support/samples.hpp"

#include <boggle/builtin.hpp>
#include <boggle/dice.hpp>
#include <boggle/solver.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace boggle::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> words_of(const Solution& solution) {
  std::vector<std::string> words;
  for (const FoundWord& word : solution.words()) words.emplace_back(word.text);
  return words;
}

Board filled(Size size, std::string_view tile) {
  std::string text;
  for (std::size_t i = 0; i < size.cell_count(); ++i) text += tile;
  return parse_board(text, {.size = size});
}

class EachKernel : public testing::TestWithParam<std::string_view> {
protected:
  static Solver solver(const Dictionary& words, const Rules& rules = {}, int threads = 1) {
    return Solver(words, rules, {std::string(GetParam()), threads});
  }

  static Solver solver(Structure structure, const Dictionary& words, const Rules& rules = {},
                       int threads = 1) {
    return solver_on(structure, words, rules, {std::string(GetParam()), threads});
  }

  /// Boards from `least` to `most` on a side, each with its own tiles, words and rules.
  static void compare_with_naive(int cases, Size least, Size most, bool exotic, int threads = 1) {
    std::size_t words_found = 0;
    for (int seed = 0; seed < cases; ++seed) {
      Random random(static_cast<unsigned>(seed), most.cell_count());
      const Size size{between(random, least.rows, most.rows),
                      between(random, least.cols, most.cols)};
      const Board board = random_board(random, size, random_tiles(random, exotic));
      const auto words = random_words(random, board, 150, between(random, 4, 13));
      const Rules rules = random_rules(random);
      SCOPED_TRACE("seed " + std::to_string(seed) + ": " + to_string(board).substr(0, 200));

      const std::vector<std::string> expected = naive_words(board, words, rules);
      const Dictionary dictionary = Dictionary::of(words);
      Solver searcher =
          solver(structures.at(2 - static_cast<unsigned>(seed) % 3), dictionary, rules, threads);
      const Solution solution = searcher.solve(board);
      ASSERT_EQ(words_of(solution), expected);
      ASSERT_EQ(solution.totals(), totals_of(expected, rules));
      ASSERT_EQ(searcher.score(board), solution.totals());
      ASSERT_EQ(
          words_of(Solver(dictionary, rules, {.kernel = std::string(GetParam()), .paths = false})
                       .solve(board)),
          expected);
      for (const FoundWord& word : solution.words())
        ASSERT_TRUE(is_path_of(word.text, word.path, board, rules.diagonals)) << word.text;
      words_found += expected.size();
    }
    EXPECT_GT(words_found, 20U * static_cast<unsigned>(cases));
  }
};

INSTANTIATE_TEST_SUITE_P(Solver, EachKernel, testing::ValuesIn(Solver::kernels()),
                         [](const auto& kernel) { return std::string(kernel.param); });

TEST_P(EachKernel, AgreesWithNaiveOnSmallBoards) { compare_with_naive(600, {1, 1}, {8, 8}, false); }
TEST_P(EachKernel, AgreesWithNaiveOnWideBoards) {
  compare_with_naive(150, {1, 12}, {4, 70}, false);
}
TEST_P(EachKernel, AgreesWithNaiveOnTallBoards) { compare_with_naive(100, {9, 1}, {70, 4}, false); }
TEST_P(EachKernel, AgreesWithNaiveOnMediumBoards) {
  compare_with_naive(60, {8, 7}, {20, 80}, false);
}
TEST_P(EachKernel, AgreesWithNaiveOnExoticTiles) {
  compare_with_naive(400, {1, 1}, {12, 12}, true);
}

TEST_P(EachKernel, AgreesWithNaiveAcrossBlocksAndThreads) {
  compare_with_naive(2, {126, 521}, {128, 530}, false, 3);
  compare_with_naive(3, {520, 10}, {560, 14}, true, 3);
}

TEST_P(EachKernel, GivesASmallBoardOneAnswerWithAnIndexOrWithout) {
  std::size_t paths = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const int side = seed % 2 == 0 ? 4 : 8;
    const Board board = random_board(random, {between(random, 1, side), between(random, 1, side)},
                                     random_tiles(random, false));
    const Dictionary words = Dictionary::of(random_words(random, board, 150, side == 4 ? 16 : 6));
    const Rules rules = random_rules(random);
    const Solution first = solver(Structure::graph, words, rules).solve(board);
    for (const Structure structure : {Structure::forward, Structure::two_way}) {
      const Solution other = solver(structure, words, rules).solve(board);
      ASSERT_EQ(words_of(other), words_of(first)) << seed;
      for (std::size_t i = 0; i < first.words().size(); ++i, ++paths) {
        const FoundWord& a = other.words()[i];
        const FoundWord& b = first.words()[i];
        ASSERT_TRUE(std::ranges::equal(a.path, b.path)) << seed << ": " << a.text;
        ASSERT_EQ(std::tuple(a.letters, a.points, a.rarity),
                  std::tuple(b.letters, b.points, b.rarity));
      }
    }
  }
  EXPECT_GT(paths, 3000U);
}

// Such a word comes back to its first die after a ring of that many, or has a die to spare.
TEST_P(EachKernel, SeesADieUsedTwiceAfterAnyNumberOfSteps) {
  for (int ring = 4; ring <= 24; ring += 2) {
    std::string word;
    while (std::ssize(word) < ring)
      word += static_cast<char>('A' + word.size() + (word.size() > 15 ? 1 : 0));
    const auto half = static_cast<std::size_t>(ring / 2);
    const std::string rest(40 - half, '.');
    const Board board = parse_board(word.substr(0, half) + rest + '/' +
                                    std::string(word.rbegin(), word.rend() - ring / 2) + rest);
    const Dictionary words = Dictionary::of(std::vector{word, word + 'A', word + word[1]});
    for (const Structure structure : structures)
      EXPECT_THAT(words_of(solver(structure, words).solve(board)), ElementsAre(word)) << ring;
  }
}

TEST_P(EachKernel, ScoresAnArrayOfCellsAsItDoesBoards) {
  for (const Dice& dice : {Dice::named("new"), Dice::named("super"), Dice::by_frequency({9, 9})}) {
    Solver searcher = solver(builtin_dictionary());
    std::vector<Tile> cells;
    std::vector<Totals> expected;
    while (expected.size() < (dice.size().rows == 4 ? 300U : 10U)) {
      const Board board = dice.shake(1, expected.size());
      cells.insert(cells.end(), board.tiles().begin(), board.tiles().end());
      expected.push_back(searcher.solve(board).totals());
    }
    std::vector<Totals> totals(expected.size());
    searcher.score(dice.size(), cells, totals, dice.tile_set());
    EXPECT_EQ(totals, expected);
    EXPECT_THROW(searcher.score({3, 3}, cells, totals), std::invalid_argument);
    cells.back() = 200;
    EXPECT_THAT(error_of([&] { searcher.score(dice.size(), cells, totals); }), HasSubstr("tile"));
  }
}

TEST_P(EachKernel, ScoresMoreBoardsInOneRunThanSixteenBitsCount) {
  Random random(1);
  const std::vector<std::u32string> tiles{U"A", U"E", U"S", U"T", U"R", U"QU", U"#", U"X", U"N"};
  const auto words = random_words(random, random_board(random, {9, 9}, tiles), 400, 5);
  // Sizes come in runs of several, and some boards turn up so seldom that old marks are still
  // there.
  std::vector<Board> pool;
  std::vector<Totals> expected;
  for (int i = 0; i < 255; ++i) {
    pool.push_back(random_board(random, {2 + i / 100, 3 + i / 7 % 2}, tiles));
    expected.push_back(totals_of(naive_words(pool.back(), words, {}), {}));
  }
  std::vector<Board> boards;
  while (boards.size() < 70'000) boards.push_back(pool[boards.size() % pool.size()]);

  std::vector<Totals> totals(boards.size());
  solver(Dictionary::of(words)).score(boards, totals);
  for (std::size_t i = 0; i < totals.size(); ++i)
    ASSERT_EQ(totals[i], expected[i % pool.size()]) << i;
}

TEST_P(EachKernel, ForgetsWordsWhenTheMarksWrap) {
  Solver searcher = solver(Dictionary::parse("cat"));
  const Board with = parse_board("ca/tx");
  const Board without = parse_board("xx/xx");
  for (int gap = 250; gap < 260; ++gap) {
    EXPECT_EQ(searcher.score(with).words, 1) << gap;
    for (int i = 0; i < gap; ++i) searcher.score(without);
  }
}

TEST_P(EachKernel, AgreesWithNaiveOnRealWordsAndDice) {
  std::vector<std::string> words;
  builtin_dictionary().for_each([&](std::string_view word, int rarity) {
    if (rarity <= 35) words.emplace_back(word);
  });
  Solver searcher = solver(Dictionary::of(words));
  for (const char* const dice : {"new", "big", "super"}) {
    const Board board = Dice::named(dice).shake(7);
    const Solution solution = searcher.solve(board);
    EXPECT_EQ(words_of(solution), naive_words(board, words, {})) << dice;
    EXPECT_GT(solution.totals().words, 20);
  }
}

// Trying every path would take years, so these tests end only if the search is cleverer.
TEST_P(EachKernel, FinishesBoardsOfOneTile) {
  std::vector<std::string> words{"Q", "QUQ"};
  for (std::string word = "QU"; word.size() <= 64; word += "QU") words.push_back(word);
  EXPECT_EQ(solver(Dictionary::of(words)).score(filled({4, 4}, "[qu]")), (Totals{15, 147}));

  const std::string a(15, 'A');
  const std::vector<std::string> runs{a,           a + a + "B",      a + "B" + a,
                                      "B" + a + a, a + a + "AAAAAA", a + a + a};
  Solver searcher = solver(Dictionary::of(runs));
  EXPECT_THAT(words_of(searcher.solve(filled({6, 6}, "a"))), ElementsAre(a, a + a + "AAAAAA"));
  EXPECT_EQ(searcher.score(parse_board("aaaaaa/aaaaaa/aabaaa/aaaaaa/aaaaaa/aaaaaa")).words, 4);
  EXPECT_EQ(searcher.solve(filled({30, 30}, "a")).totals().words, 3);
  EXPECT_EQ(searcher.solve(filled({200, 200}, "a")).totals().words, 3);
}

TEST_P(EachKernel, ScoresWordsLongerThanANodeCanSay) {
  for (const int letters : {62, 63, 64, 255}) {
    Random random(1);
    std::string word;
    while (std::ssize(word) < letters) word += static_cast<char>('A' + random.below(16));
    const Rules rules{.min_length = letters, .table{{1}, 1}};
    const Dictionary words = Dictionary::parse(word + ' ' + word.substr(1));
    const Board board = parse_board(word, {.size = Size{letters, 1}});
    for (const Structure structure : structures) {
      EXPECT_EQ(solver(structure, words, rules).score(board), (Totals{1, letters}));
      EXPECT_THAT(words_of(solver(structure, words, rules).solve(board)), ElementsAre(word));
    }
  }
}

TEST(Solver, FindsEveryShortWordOnWildcards) {
  std::int64_t expected = 0;
  builtin_dictionary().for_each([&](std::string_view word, int) {
    expected += word.size() >= 3 && word.size() <= 4 ? 1 : 0;
  });
  EXPECT_EQ(Solver(builtin_dictionary()).score(filled({2, 2}, "?")).words, expected);
}

TEST(Solver, FindsEveryWordOnALargeBoardOfWildcards) {
  const Dictionary words =
      builtin_dictionary().subset([](std::string_view word, int) { return word[0] == 'K'; });
  EXPECT_EQ(Solver(words, {.min_length = 1}).score(filled({63, 63}, "?")).words, words.size());
}

TEST_P(EachKernel, AgreesWithNaiveAmongManyWildcards) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    Random random(seed);
    const Size size{between(random, 8, 16), between(random, 12, 70)};
    std::vector<Tile> tiles(size.cell_count());
    for (Tile& tile : tiles)
      tile = random.below(9) == 0 ? TileSet::wildcard : static_cast<Tile>(random.below(26));
    const Board board(size, tiles);
    const auto words = random_words(random, board, 150, 14);
    const Solution solution = solver(Structure::two_way, Dictionary::of(words)).solve(board);
    ASSERT_EQ(words_of(solution), naive_words(board, words, {})) << seed;
    for (const FoundWord& word : solution.words())
      ASSERT_TRUE(is_path_of(word.text, word.path, board, true)) << seed;
  }
}

// Cells that are eight apart have the same bit in a walk's set of used ones.
TEST(Solver, TakesNoFarCellForAUsedOneAmongWildcards) {
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
    for (int first = 0; first < 8; ++first) {
      const Size size{20, 30};
      std::vector<Tile> tiles(size.cell_count(), TileSet::hole);
      std::fill_n(tiles.rbegin(), 30, TileSet::wildcard);
      std::string word;
      for (int i = 0; i < 12; ++i) {
        const int col = (step.col < 0 ? 12 : 0) + first + i * step.col;
        tiles[Size{i * step.row, 30}.cell_count() + static_cast<std::size_t>(col)] =
            static_cast<Tile>(i);
        word += static_cast<char>('A' + i);
      }
      // The row of wildcards is in pieces too short for the word.
      for (const std::size_t gap : {10U, 20U}) tiles[tiles.size() - gap] = TileSet::hole;
      for (const Structure structure : {Structure::graph, Structure::forward})
        EXPECT_EQ(solver_on(structure, Dictionary::parse(word)).score({size, tiles}).words, 1);
    }
  }
}

TEST(Solver, MakesAnIndexOnceItHasPaidAndThereIsTime) {
  const Dictionary words =
      builtin_dictionary().subset([](std::string_view, int rarity) { return rarity == 10; });
  const Index& index = *Lexicon::of(words).index;
  const Board board = parse_board("pers/latg/sine/ters");
  Solver solver(words);
  const Solution first = solver.solve(board);
  Solver frugal(words, {}, {.may_index = false});
  for (int i = 0; i < 100; ++i) frugal.solve(board);
  EXPECT_EQ(index.if_ready(Index::forward), nullptr);
  for (int i = 0; i < 1000; ++i) solver.solve(board, Deadline::after(std::chrono::seconds(5)));
  EXPECT_NE(index.if_ready(Index::forward), nullptr);
  EXPECT_EQ(index.if_ready(Index::two_way), nullptr);
  for (int i = 0; i < 50'000; ++i) ASSERT_EQ(solver.score(board), first.totals());
  EXPECT_NE(index.if_ready(Index::two_way), nullptr);
}

TEST(Solver, ASolutionOutlivesItsSolverAndItsDictionary) {
  Solution solution;
  for (const char* const word : {"CAT", "ACT"}) {
    solver_on(Structure::two_way, Dictionary::parse(word)).solve(parse_board("ca/tx"), solution);
    EXPECT_THAT(words_of(solution), ElementsAre(word));
  }
}

TEST(Solver, ASolutionThatWasMovedFromCanBeFilledAgain) {
  Solver solver = solver_on(Structure::two_way, Dictionary::parse("cat\ndog"));
  Solution solution;
  std::vector<Solution> kept;
  for (const char* const board : {"ca/tx", "do/gx"}) {
    solver.solve(parse_board(board), solution);  // NOLINT(bugprone-use-after-move)
    kept.push_back(std::move(solution));
  }
  EXPECT_THAT(words_of(kept[0]), ElementsAre("CAT"));
  EXPECT_THAT(words_of(kept[1]), ElementsAre("DOG"));
}

TEST(Solver, SaysWhenItWasStopped) {
  // Each wall leaves too few A's on either side, which only trying the paths can show.
  const Board board = parse_board("aaaaaaa/aaaaaaa/aaaaaaa/aaaaaaa/bbbbbbb/aaaaaaa/aaaaaaa");
  Solver solver(Dictionary::parse(std::string(29, 'a')));
  const auto soon = [] { return Deadline::after(std::chrono::milliseconds(20)); };
  EXPECT_FALSE(solver.score(board, soon()).complete);
  EXPECT_FALSE(solver.solve(board, soon()).totals().complete);

  const std::stop_source stop;
  EXPECT_TRUE(solver.score(parse_board("aa/aa"), Deadline(stop.get_token())).complete);
  stop.request_stop();
  EXPECT_FALSE(solver.score(parse_board("aa/aa"), Deadline(stop.get_token())).complete);
}

TEST(Solver, ReportsProgressOnAHugeBoard) {
  std::vector<double> fractions;
  Solver solver(Dictionary::parse("cat"), {},
                {.threads = 2, .progress = [&](double done) { fractions.push_back(done); }});
  EXPECT_EQ(solver.score(Dice::by_frequency({300, 600}).shake(1)).words, 1);
  ASSERT_GT(fractions.size(), 2U);
  EXPECT_TRUE(std::ranges::is_sorted(fractions));
  EXPECT_EQ(fractions.back(), 1.0);
}

TEST(Solver, NamesTheKernelsThatThereAre) {
  EXPECT_EQ(Solver::kernels().back(), "portable");
  EXPECT_EQ(Solver(builtin_dictionary()).kernel(), Solver::kernels().front());
  EXPECT_THAT(error_of([] { const Solver solver(builtin_dictionary(), {}, {"mmx"}); }),
              HasSubstr("portable"));
}

}  // namespace
}  // namespace boggle::test
