#include "dictionary/offensive.hpp"
#include "support/naive.hpp"
#include "support/samples.hpp"
#include "text/utf8.hpp"

#include <boggle/builtin.hpp>
#include <boggle/notation.hpp>
#include <boggle/puzzle.hpp>
#include <boggle/statistics.hpp>

#include <gmock/gmock.h>

#include <set>

namespace boggle::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Puzzles, AreFitToPublish) {
  const Dictionary& words = builtin_dictionary();
  const Rules rules{.min_length = 4};
  PuzzleMaker maker(words);
  Solver solver(words, rules);
  Solver any_length(words, {.min_length = 1});
  const OffensiveWords offensive({});
  const OffensiveWords sensitive({}, OffensiveWords::Tier::sensitive);
  const std::array themes{"",      "PIZZAZZ", "BLACKJACK", "",
                          "XYZZY", "IRAQI",   "QUEEN",     "MISUNDERSTANDING"};
  for (unsigned number = 0; number < 24; ++number) {
    const std::string theme = themes[number % themes.size()];
    const Puzzle puzzle = maker.make(1, number, theme);
    SCOPED_TRACE(to_string(puzzle.board));
    ASSERT_EQ(puzzle.shortfall, "");
    std::map<std::string, bool> is_required;
    std::set<Cell> used;
    for (const PuzzleWord& word : puzzle.required) {
      EXPECT_TRUE(is_path_of(word.text, word.path, puzzle.board, true)) << word.text;
      used.insert(word.path.begin(), word.path.end());
      is_required[word.text] = true;
    }
    for (const PuzzleWord& word : puzzle.bonus) is_required[word.text] = false;
    EXPECT_EQ(used.size(), 16U);

    std::map<std::string, bool> expected;
    const Solution solution = solver.solve(puzzle.board);
    for (const FoundWord& word : solution.words())
      expected[std::string(word.text)] = word.is_common() && !sensitive.contains(word.text);
    if (!theme.empty()) expected[theme] = true;
    EXPECT_EQ(is_required, expected);
    const Solution all = any_length.solve(puzzle.board);
    for (const FoundWord& word : all.words()) EXPECT_FALSE(offensive.contains(word.text));
  }
  EXPECT_EQ(maker.make(1, 3).board, PuzzleMaker(words).make(1, 3).board);

  for (const auto& [theme, cause] : {std::pair("internationalisation", "20 letters"),
                                     {"cat", "fewer than 4"},
                                     {"r2d2", "not all letters"},
                                     {"слово", "no word of the list"},
                                     {"crap", "offensive"}})
    EXPECT_THAT([&] { maker.check_theme(theme); },
                ThrowsMessage<Error>(testing::AllOf(
                    HasSubstr(cause), testing::AnyOf(HasSubstr(theme), HasSubstr("CRAP")))));
}

TEST(Puzzles, MeetTheirConstraints) {
  const Puzzle puzzle =
      PuzzleMaker(builtin_dictionary(), {.min_length = 5},
                  {.size{5, 5}, .rarity = 20, .constraints{.words{30, 31}, .longest = 9}})
          .make(2, 0, "xyzzy");
  EXPECT_THAT(puzzle.required.size(), testing::AnyOf(30, 31));
  EXPECT_THAT(puzzle.required, testing::Contains(testing::Field(&PuzzleWord::text,
                                                                testing::SizeIs(testing::Ge(9)))));
}

std::vector<std::string> texts_of(const std::vector<PuzzleWord>& words) {
  std::vector<std::string> texts(words.size());
  std::ranges::transform(words, texts.begin(), &PuzzleWord::text);
  return texts;
}

std::size_t tiles_used(const Puzzle& puzzle, const std::string& but_for = {}) {
  std::set<Cell> used;
  for (const PuzzleWord& word : puzzle.required)
    if (word.text != but_for) used.insert(word.path.begin(), word.path.end());
  return used.size();
}

TEST(Puzzles, AThemesOwnLettersAreNoOffence) {
  PuzzleMaker maker(builtin_dictionary());
  Solver any_length(builtin_dictionary(), {.min_length = 1});
  const OffensiveWords offensive({});
  for (const std::string theme : {"NIGHT", "JAPAN", "SPICE", "CLASSIC", "GRAPES"}) {
    const Puzzle puzzle = maker.make(1, 0, theme);
    EXPECT_THAT(texts_of(puzzle.required), testing::Contains(theme));
    for (const auto* const words : {&puzzle.required, &puzzle.bonus})
      for (const PuzzleWord& word : *words)
        EXPECT_FALSE(offensive.contains(word.text)) << word.text;
    const Solution all = any_length.solve(puzzle.board);
    for (const FoundWord& word : all.words())
      EXPECT_TRUE(!offensive.contains(word.text) || theme.find(word.text) != std::string::npos)
          << word.text;
  }
}

TEST(Puzzles, AnEditChangesOnlyTheBoardsThatItSpoils) {
  const Dictionary words =
      builtin_dictionary().subset([](std::string_view, int rarity) { return rarity <= 50; });
  PuzzleMaker plain(words);
  PuzzleMaker demoting(words, {.min_length = 4}, {.demoted{"rest"}, .required{"tare", "sert"}});
  PuzzleMaker blocking(words, {.min_length = 4}, {.constraints{.exclude{"tea", "rset"}}});
  std::array<int, 3> cases{};
  for (unsigned number = 0; number < 60; ++number) {
    const Puzzle before = plain.make(3, number);
    const auto has = [&](const Board& board, const char* word) {
      return !judge(word, board, words).path.empty();
    };
    const Puzzle edited = demoting.make(3, number);
    EXPECT_TRUE(edited.board == before.board || tiles_used(before, "REST") < 16) << number;
    EXPECT_EQ(tiles_used(edited), 16U);
    EXPECT_EQ(std::ranges::count(edited.bonus, "REST", &PuzzleWord::text),
              has(edited.board, "REST"));
    for (const char* const word : {"TARE", "SERT"})
      EXPECT_EQ(std::ranges::count(edited.required, word, &PuzzleWord::text),
                has(edited.board, word));

    const Board kept = blocking.make(3, number).board;
    EXPECT_FALSE(has(kept, "TEA") || has(kept, "RSET"));
    EXPECT_EQ(kept != before.board, has(before.board, "TEA") || has(before.board, "RSET"));
    cases[0] += int{has(edited.board, "REST")};
    cases[1] += int{has(edited.board, "SERT")};
    cases[2] += int{kept != before.board};
  }
  EXPECT_THAT(cases, testing::Each(testing::Gt(0)));
}

TEST(Puzzles, HaveTheDifficultyAndTheShapeThatWereAskedFor) {
  const Board shape = parse_board(".xxx./xxxxx/xx.xx/xxxxx/.xxx.");
  PuzzleMaker maker(builtin_dictionary(), {.min_length = 4}, {.shape = shape});
  std::vector<std::size_t> counts;
  for (int difficulty = 1; difficulty <= Puzzle::hardest; ++difficulty) {
    const Puzzle puzzle =
        maker.make({.theme = difficulty == 3 ? "winter" : "", .difficulty = difficulty}, 5);
    ASSERT_EQ(puzzle.shortfall, "");
    EXPECT_EQ(puzzle.difficulty, difficulty);
    EXPECT_EQ(maker.make({.theme = puzzle.theme, .board = puzzle.board}, 0).difficulty, difficulty);
    EXPECT_EQ(tiles_used(puzzle), 20U);
    for (std::size_t cell = 0; cell < 25; ++cell)
      EXPECT_EQ(puzzle.board.tiles()[cell] == TileSet::hole, shape.tiles()[cell] == TileSet::hole);
    counts.push_back(puzzle.required.size());
  }
  EXPECT_LT(counts[0], counts[2]);
  EXPECT_LT(counts[2], counts[4]);
}

TEST(Statistics, AreThoseOfTheBoardsWords) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    Random random(seed);
    const auto tiles = random_tiles(random, seed % 3 == 0);
    std::vector<Board> boards;
    for (const int side : {3, 9, 4})
      for (int i = 0; i < (side == 9 ? 1 : 70); ++i)
        boards.push_back(random_board(random, {side, side}, tiles));
    const std::vector<std::string> words = random_words(random, boards[70], 30, 4);
    Rules rules = random_rules(random);
    rules.min_length = 2;

    Statistics expected;
    std::map<std::string, std::uint64_t> boards_with_word;
    for (const Board& board : boards) {
      const std::vector<std::string> found = naive_words(board, words, rules);
      ++expected.count.boards_with[std::ssize(found)];
      ++expected.points.boards_with[totals_of(found, rules).points];
      std::set<int> lengths;
      for (const std::string& word : found) {
        ++boards_with_word[word];
        lengths.insert(static_cast<int>(to_utf32(word).size()));
      }
      for (const int letters : lengths) ++expected.boards_with_length[letters];
    }

    const Dictionary dictionary = Dictionary::of(words, {.keep_accents = true});
    Survey survey(dictionary, rules);
    Survey other(dictionary, rules);
    ASSERT_TRUE(survey.add(std::span(boards).first(100)) &&
                other.add(std::span(boards).subspan(100)));
    survey.merge(std::move(other));
    const Statistics given = survey.statistics(SIZE_MAX);
    EXPECT_EQ(given.count.boards_with, expected.count.boards_with) << seed;
    EXPECT_EQ(given.points.boards_with, expected.points.boards_with) << seed;
    EXPECT_EQ(given.boards_with_length, expected.boards_with_length) << seed;
    EXPECT_TRUE(std::ranges::is_sorted(given.words, std::greater(), &WordCount::boards));
    std::map<std::string, std::uint64_t> counted;
    for (const auto& [word, count] : given.words) counted[word] = count;
    EXPECT_EQ(counted, boards_with_word) << seed;
  }
}

TEST(Statistics, ADistributionHasItsUsualFigures) {
  const Distribution figures{{{2, 1}, {4, 3}, {5, 2}, {7, 1}, {9, 1}}};
  EXPECT_DOUBLE_EQ(figures.mean(), 5);
  EXPECT_NEAR(figures.deviation(), 2.138, 0.001);
  EXPECT_NEAR(figures.error(), 0.756, 0.001);
  for (const auto& [percent, figure] : {std::pair(0, 2), {50, 4}, {51, 5}, {100, 9}})
    EXPECT_EQ(figures.percentile(percent), figure);
}

}  // namespace
}  // namespace boggle::test
