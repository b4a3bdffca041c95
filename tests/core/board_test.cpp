#include "support/folder.hpp"

#include <boggle/notation.hpp>
#include <boggle/rules.hpp>
#include <boggle/trail.hpp>

#include <gmock/gmock.h>

#include <stdexcept>

namespace boggle::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Board, AnswersWhatTheCourseTextsAsk) {
  const Board board = parse_board("aq./[th]?e");
  EXPECT_EQ(board.size(), (Size{2, 3}));
  EXPECT_EQ(board.letter({0, 1}), "Qu");
  EXPECT_EQ(board.letter({0, 2}), "#");
  EXPECT_EQ(board.letter({1, 0}), "Th");
  EXPECT_TRUE(board.contains({1, 2}));
  for (const Cell outside : {Cell{2, 0}, {0, 3}, {-1, 0}, {0, -1}})
    EXPECT_FALSE(board.contains(outside));
  EXPECT_THROW(board.letter({2, 0}), std::out_of_range);

  const auto around = [&](Cell cell, bool diagonals) {
    const Neighbours cells = board.neighbours(cell, diagonals);
    return std::vector<Cell>(cells.begin(), cells.end());
  };
  EXPECT_THAT(around({0, 1}, true), ElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{1, 1}, Cell{1, 2}));
  EXPECT_THAT(around({0, 1}, false), ElementsAre(Cell{0, 0}, Cell{1, 1}));
}

TEST(Board, RefusesCellsThatDoNotFit) {
  EXPECT_THAT(error_of([] { const Board board({2, 2}, {0, 1, 2}); }), HasSubstr("4 tiles, not 3"));
  EXPECT_THAT(error_of([] { const Board board({1, 1}, {200}); }),
              HasSubstr("not in the board's set"));
  EXPECT_THAT(error_of([] { const Board board({0, 0}, {}); }), HasSubstr("no cells"));
}

TEST(Trail, MarksDiceAndNotHoles) {
  const Board board = parse_board("a./.b");
  Trail trail(board);
  trail.visit({0, 0});
  trail.visit({0, 0});
  EXPECT_TRUE(trail.is_visited({0, 0}));
  EXPECT_FALSE(trail.all_visited());
  trail.visit({1, 1});
  EXPECT_TRUE(trail.all_visited());
  trail.unvisit({0, 0});
  EXPECT_FALSE(trail.is_visited({0, 0}));
  EXPECT_FALSE(trail.all_visited());
  EXPECT_THROW(trail.visit({0, 2}), std::out_of_range);
}

std::vector<int> points_from_two_to_ten(const Rules& rules) {
  std::vector<int> points;
  for (int letters = 2; letters <= 10; ++letters) points.push_back(rules.points(letters));
  return points;
}

TEST(Rules, PresetsPayAsPublished) {
  const auto paid = [](const char* name) { return points_from_two_to_ten(Rules::preset(name)); };
  EXPECT_THAT(paid("classic"), ElementsAre(0, 1, 1, 2, 3, 5, 11, 11, 11));
  EXPECT_THAT(paid("big"), ElementsAre(0, 0, 1, 2, 3, 5, 11, 11, 11));
  EXPECT_THAT(paid("super"), ElementsAre(0, 0, 1, 2, 3, 5, 11, 18, 20));
  EXPECT_THAT(paid("word-hunt"), ElementsAre(0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000));

  Rules lowered = Rules::preset("word-hunt");
  lowered.min_length = 2;
  EXPECT_EQ(lowered.points(2), 100);
}

TEST(Rules, TablesRepeatOrGrow) {
  const auto paid = [](const char* text) {
    return points_from_two_to_ten({1, PointsTable::parse(text)});
  };
  EXPECT_THAT(paid("0, 1, 7"), ElementsAre(1, 7, 7, 7, 7, 7, 7, 7, 7));
  EXPECT_THAT(paid("0,0,0,1,+2"), ElementsAre(0, 0, 1, 3, 5, 7, 9, 11, 13));
  for (const char* const bad : {"", "+1", "1,,2", "1,+1,2", "1,-1", "x", "1000001", "1.5"})
    EXPECT_THROW(PointsTable::parse(bad), Error) << bad;
}

TEST(Folding, FollowsTheLanguage) {
  EXPECT_EQ(Folding{}("Naïve"), "NAIVE");
  EXPECT_EQ(Folding{}("nai\u0308ve"), "NAIVE");
  EXPECT_EQ(Folding{}("ﬁancé"), "FIANCE");
  EXPECT_EQ(Folding{}("año"), "ANO");
  EXPECT_EQ(Folding{Language::spanish}("an\u0303ó"), "AÑO");
  EXPECT_EQ(Folding{Language::german}("Größe"), "GROESSE");
  EXPECT_EQ(Folding{Language::french}("cœur"), "COEUR");
  EXPECT_EQ(Folding{Language::dutch}("ĳs"), "IJS");
  EXPECT_EQ(Folding{}("йод"), "ЙОД");
  EXPECT_EQ((Folding{Language::german, true}("Ba\u0308r")), "BÄR");
  for (const char* const bad : {"it's", "a-b", "a1", "a.", "\xff"})
    EXPECT_EQ(Folding{}(bad), std::nullopt);
}

}  // namespace
}  // namespace boggle::test
