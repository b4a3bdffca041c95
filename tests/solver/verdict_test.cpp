#include "support/folder.hpp"
#include "support/naive.hpp"
#include "support/samples.hpp"

#include <boggle/builtin.hpp>
#include <boggle/notation.hpp>
#include <boggle/verdict.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace boggle::test {
namespace {

std::string said(std::string_view word, std::string_view board, const Rules& rules = {}) {
  const Judgement judged = judge(word, parse_board(board), builtin_dictionary(), rules);
  return std::string(name_of(judged.verdict)) + ": " + judged.reason;
}

TEST(Verdict, IsTheFirstThatApplies) {
  const std::string_view board = "ATEE/APYO/TINU/EDSE";
  EXPECT_EQ(said("pines", board), "valid: ");
  EXPECT_EQ(said("zz", board), "too-short: a word needs 3 letters");
  EXPECT_EQ(said("pink", board), "not-on-board: the board has no K");
  EXPECT_EQ(said("pin's", board), "not-on-board: dice have only letters");
  EXPECT_EQ(said("pint", board), "not-adjacent: after PIN, no T touches the N");
  EXPECT_EQ(said("tepee", board), "die-reused: it would use a die twice");
  EXPECT_EQ(said("snid", board), "not-a-word: it is not in the word list");
}

TEST(Verdict, KnowsEachKindOfTile) {
  EXPECT_EQ(said("too", "to/xx"), "die-reused: it would use a die twice");
  EXPECT_EQ(said("qat", "qa/tx"), "not-on-board: the only Q is in Qu, and a tile is used whole");
  EXPECT_EQ(said("qua", "qa/tx"), "valid: ");
  EXPECT_EQ(said("then", "[th]e/nx"), "valid: ");
  EXPECT_EQ(said("cut", "c?/xt"), "valid: ");
  EXPECT_EQ(said("coat", "c?/xt"), "die-reused: it would use a die twice");
  EXPECT_EQ(said("cat", "c.a/x.t"), "not-adjacent: after C, no A touches the C");
  EXPECT_EQ(said("cat", "ca/tx", {.diagonals = false}),
            "not-adjacent: after CA, no T touches the A");
}

TEST(Verdict, FoldsTheWordAndEscapesWhatItCannot) {
  const Board board = parse_board("ca/fe");
  const Judgement judged = judge(" Café\r", board, builtin_dictionary());
  EXPECT_EQ(judged.word, "CAFE");
  EXPECT_EQ(judged.points, 1);
  EXPECT_EQ(judge("a\x1b[2J", board, builtin_dictionary()).word, "a\\x1b[2J");
  EXPECT_THAT(error_of([&] { judge(std::string(256, 'a'), board, builtin_dictionary()); }),
              testing::HasSubstr("255"));
}

TEST(Verdict, IsTheSameWhereverTheTilesLieOnALargeBoard) {
  for (unsigned seed = 0; seed < 70; ++seed) {
    Random random(seed);
    const Board small = random_board(random, {4, 4}, random_tiles(random, true));
    // Across the edge between two blocks of 64 columns, and against each border.
    const Size size{9, 60 + static_cast<int>(seed)};
    const Cell corner{between(random, 0, 5),
                      seed % 3 == 0 ? 0 : std::min(size.cols - 4, between(random, 60, 66))};
    const Board blank(size, std::vector(size.cell_count(), TileSet::hole));
    std::vector<Tile> cells(size.cell_count(), TileSet::hole);
    for (int i = 0; i < 16; ++i)
      cells[blank.index({corner.row + i / 4, corner.col + i % 4})] = small.tile({i / 4, i % 4});
    const Board large(size, cells, small.tile_set());

    const auto words = random_words(random, small, 40, 7);
    const Dictionary dictionary = Dictionary::of(words);
    const Rules rules = random_rules(random);
    for (const std::string& word : words) {
      Judgement expected = judge(word, small, dictionary, rules);
      for (Cell& cell : expected.path) cell = {cell.row + corner.row, cell.col + corner.col};
      const Judgement judged = judge(word, large, dictionary, rules);
      ASSERT_EQ(judged.reason, expected.reason) << seed << word;
      ASSERT_TRUE(judged.path == expected.path) << seed << word;
    }
  }
}

TEST(Verdict, AgreesWithNaive) {
  for (unsigned seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const Board board = random_board(random, {between(random, 1, 7), between(random, 1, 7)},
                                     random_tiles(random, true));
    const auto words = random_words(random, board, 60, 9);
    const Rules rules = random_rules(random);
    const Dictionary dictionary = Dictionary::of(words);
    const auto valid = naive_words(board, words, rules);
    for (const std::string& word : words) {
      const Judgement judged = judge(word, board, dictionary, rules);
      ASSERT_EQ(judged.verdict == Verdict::valid, std::ranges::binary_search(valid, word))
          << seed << word;
      ASSERT_EQ(judged.verdict == Verdict::valid,
                is_path_of(word, judged.path, board, rules.diagonals));
    }
  }
}

TEST(Verdict, OfAPathIsForThatPath) {
  const Dictionary words = Dictionary::parse("cat\ncut\nquit\ntat");
  const auto judged = [&](const char* board, const std::vector<Cell>& path,
                          const Rules& rules = {}) {
    const Judgement result = judge_path(path, parse_board(board), words, rules);
    return result.word + ' ' + std::string(name_of(result.verdict)) + ' ' +
           std::to_string(result.points);
  };
  EXPECT_EQ(judged("cat/t#x", {{0, 0}, {0, 1}, {0, 2}}), "CAT valid 1");
  EXPECT_EQ(judged("qit/xxx", {{0, 0}, {0, 1}, {0, 2}}), "QUIT valid 1");
  EXPECT_EQ(judged("cat/t#x", {}), " too-short 0");
  EXPECT_EQ(judged("cat/t#x", {{0, 0}, {1, 1}, {0, 2}}), "C#T not-on-board 0");
  EXPECT_EQ(judged("cat/t#x", {{0, 0}, {0, 1}, {1, 0}}, {.diagonals = false}),
            "CAT not-adjacent 0");
  EXPECT_EQ(judged("cat/t#x", {{0, 2}, {0, 1}, {0, 2}}), "TAT die-reused 0");
  EXPECT_EQ(judged("cat/t#x", {{0, 2}, {0, 1}, {0, 0}}), "TAC not-a-word 0");
  EXPECT_EQ(judged("c?t/xxx", {{0, 0}, {0, 1}, {0, 2}}), "CAT valid 1");
  const Rules values{.letter_values = {{U'U', 5}}};
  EXPECT_EQ(judged("c ? t/t:DW x x", {{0, 0}, {0, 1}, {0, 2}}, values), "CUT valid 8");
  EXPECT_EQ(judged("c ? t/t:DW x x", {{0, 0}, {0, 1}, {1, 0}}, values), "CUT valid 15");
  EXPECT_THROW(judged("cat/t#x", {{0, 0}, {0, 1}, {0, 3}}), Error);
}

}  // namespace
}  // namespace boggle::test
