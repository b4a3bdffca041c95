#include "game/word_selection.hpp"
#include "json/solution.hpp"
#include "support/naive.hpp"
#include "support/samples.hpp"

#include <boggle/builtin.hpp>
#include <boggle/dice.hpp>
#include <boggle/notation.hpp>
#include <boggle/verdict.hpp>

#include <gmock/gmock.h>

namespace boggle::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;
using testing::ThrowsMessage;

struct BonusGame {
  Board board;
  std::vector<std::string> words;
  Rules rules;
};

BonusGame random_bonus_game(unsigned seed) {
  Random random(seed);
  const int most = seed % 10 == 0 ? 11 : 5;
  const Board plain = random_board(random, {between(random, 1, most), between(random, 1, most)},
                                   random_tiles(random, seed % 3 == 0));
  Rules rules = random_rules(random);
  rules.letter_values =
      parse_letter_values(seed % 2 == 0 ? "A=0" : "Q=7,É=3", Rules::preset("ruzzle").letter_values);
  return {with_random_bonuses(random, plain, 1 + seed % 8), random_words(random, plain, 40, 6),
          rules};
}

TEST(Bonuses, TheBestPathMayBeAnywhereOnALargeBoard) {
  Random random(1);
  const Board board = with_random_bonuses(random, Dice::by_frequency({250, 300}).shake(1), 3);
  const Dictionary words = builtin_dictionary().subset(
      [](std::string_view word, int rarity) { return rarity == 10 && word[0] == 'M'; });
  const Rules rules = Rules::preset("ruzzle");
  const Solution solution = Solver(words, rules).solve(board);
  EXPECT_EQ(solution.totals().words, Solver(words, {.min_length = rules.min_length})
                                         .score(Dice::by_frequency({250, 300}).shake(1))
                                         .words);
  for (const FoundWord& word : solution.words())
    ASSERT_THAT(judge(word.text, board, words, rules).path, ElementsAreArray(word.path));
}

TEST(Bonuses, EverySearchGivesEachWordItsBestPath) {
  for (unsigned seed = 0; seed < 150; ++seed) {
    const auto [board, words, rules] = random_bonus_game(seed);
    if (words.empty()) continue;
    SCOPED_TRACE(to_string(board));
    const Dictionary list = Dictionary::of(words, {.keep_accents = true});
    std::vector<std::pair<std::string, std::int64_t>> expected;
    Totals totals;
    for (const std::string& word : naive_words(board, words, rules)) {
      totals.points += expected.emplace_back(word, naive_points(word, board, rules)).second;
      ++totals.words;
    }
    for (const Structure structure : structures) {
      for (const std::string_view kernel : Solver::kernels()) {
        Solver solver = solver_on(structure, list, rules, {std::string(kernel)});
        ASSERT_EQ(solver.score(board), totals) << kernel;
        const Solution solution = solver.solve(board);
        ASSERT_EQ(solution.totals(), totals) << kernel;
        for (std::size_t i = 0; const FoundWord& word : solution.words()) {
          ASSERT_EQ(word.text, expected[i].first);
          ASSERT_EQ(word.points, expected[i++].second) << word.text;
          ASSERT_TRUE(is_path_of(word.text, word.path, board, rules.diagonals));
          ASSERT_EQ(naive_points(word.text, word.path, board, rules), word.points);
          const Judgement judged = judge(word.text, board, list, rules);
          ASSERT_GE(judge_path(word.path, board, list, rules).points, word.points);
          ASSERT_EQ(judged.points, word.points);
          if (board.has_bonuses()) {
            ASSERT_THAT(judged.path, ElementsAreArray(word.path)) << word.text << " by " << kernel;
          }
        }
      }
    }
  }
}

TEST(Bonuses, ThroughATileMeansByAnyPath) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    const auto [board, words, rules] = random_bonus_game(seed);
    const Cell cell{board.rows() / 2, board.cols() / 2};
    if (words.empty() || board.is_hole(cell)) continue;
    const Solution solution =
        Solver(Dictionary::of(words, {.keep_accents = true}), rules).solve(board);
    std::vector<std::pair<std::string_view, std::int64_t>> expected;
    decltype(expected) given;
    for (const FoundWord& word : solution.words())
      if (const auto points = naive_points(word.text, board, rules, cell); points >= 0)
        expected.emplace_back(word.text, points);
    const SelectedWords selected(solution, board, rules, {.through = cell});
    for (const FoundWord& word : selected.words()) {
      given.emplace_back(word.text, word.points);
      ASSERT_THAT(word.path, testing::Contains(cell));
    }
    ASSERT_EQ(given, expected) << to_string(board);
  }
}

TEST(Bonuses, WhatIsPrintedReadsBack) {
  const Dictionary words = Dictionary::parse("cat");
  for (unsigned seed = 0; seed < 500; ++seed) {
    const Board board = random_bonus_game(seed).board;
    ASSERT_EQ(parse_board(to_string(board), {.plain_q = seed % 2 == 0}), board);
    if (board.cols() == 1) continue;  // Lists of one string are taken for rows.
    ASSERT_EQ(parse_board(solution_json(board, {}, {}, words, {.plain_q = true})), board);
  }
}

TEST(Bonuses, ManyFormsAreOneBoard) {
  for (const char* const text :
       {"C:TL Qu:DW/A T", "c:tl q:dw a t", "c:tlq:dwat", "C:TLQu:DW/AT", "c:Tlqu:dw\nat",
        "The first round\n,C:TL,QU:DW\n,A,T", "2 2\nC:TL\nqu:DW\nA\nT",
        "[['C:TL', 'Qu:DW'], ['A', 'T']]",
        R"({"bonuses": [["TL", "dw"], [null, ""]], "board": [["C", "Qu"], ["A", "T"]]})"})
    EXPECT_EQ(to_string(parse_board(text)), "C:TLQu:DW/AT") << text;
  for (const auto& [text, cause] : {std::pair("C:XL A/T S", "is not one of the bonuses"),
                                    {"C :DL/T S", "no tile of its own"},
                                    {"C:DL:DW A/T S", "no tile of its own"},
                                    {".:DL A/T S", "a hole cannot"}})
    EXPECT_THAT([&] { parse_board(text); }, ThrowsMessage<Error>(HasSubstr(cause)));
}

TEST(Bonuses, WhatCannotBeScoredIsRefused) {
  const Board board = parse_board("A:TW A:TW A:TW A:TW A:TW A:TW A:TW A:TW/");
  const Dictionary words = Dictionary::parse("aaaaaaaa\naaa");
  const auto lacks_values = ThrowsMessage<Error>(HasSubstr("need rules with letter values"));
  EXPECT_THAT([&] { Solver(words).score(board); }, lacks_values);
  EXPECT_THAT([&] { Solver(words).solve(board); }, lacks_values);
  EXPECT_THAT([&] { judge("aaa", board, words); }, lacks_values);

  Solver solver = solver_on(Structure::two_way, words, {.letter_values = {{U'A', 1'000'000}}});
  EXPECT_THAT([&] { solver.solve(board); },
              ThrowsMessage<Error>(HasSubstr("2,147,483,647 points")));
  EXPECT_EQ(solver.score(parse_board("A:DLAA/")), (Totals{1, 4'000'001}));
}

TEST(Selection, SwipeOrderKeepsAFamilyTogether) {
  const Board board = parse_board("ENTX/XREX/SEDX");
  const Solution solution = Solver(Dictionary::parse("enter entered enters net tree")).solve(board);
  const SelectedWords selected(solution, board, {}, {Order::swipe});
  std::vector<std::string_view> texts;
  for (const FoundWord& word : selected.words()) texts.push_back(word.text);
  EXPECT_THAT(texts, ElementsAre("ENTER", "ENTERS", "ENTERED", "NET", "TREE"));
}

}  // namespace
}  // namespace boggle::test
