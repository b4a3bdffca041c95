#include "support/folder.hpp"
#include "support/samples.hpp"

#include <boggle/dice.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

namespace boggle::test {
namespace {

using testing::HasSubstr;

// The boards were worked out from the method in docs/rules.md by a separate program.
TEST(Dice, ASeedIsAPromise) {
  EXPECT_EQ(to_string(Dice::named("new").shake(27)), "WTIS/KICR/PGBO/WNRE");
  EXPECT_EQ(to_string(Dice::named("new").shake(UINT64_MAX, 5)), "EIYB/IGFR/DHHG/WTLN");
  EXPECT_EQ(to_string(Dice::by_frequency({2, 7}).shake(27)), "ISETLTA/SODEJRL");
}

std::set<std::string> faces_of(const Dice& dice) {
  std::set<std::string> faces;
  for (unsigned number = 0; number < 300; ++number) {
    const Board board = dice.shake(1, number);
    for (int i = 0; i < board.rows() * board.cols(); ++i)
      faces.insert(board.letter({i / board.cols(), i % board.cols()}));
  }
  return faces;
}

TEST(Dice, RetailSetsHaveTheirOwnFaces) {
  for (const std::string_view name : Dice::names()) {
    const auto faces = faces_of(Dice::named(name));
    const bool plain_q = name == "french" || name == "spanish";
    EXPECT_EQ(faces.contains("Q"), plain_q) << name;
    EXPECT_EQ(faces.contains("Qu"), !plain_q) << name;
    EXPECT_EQ(faces.contains("Ñ"), name == "spanish") << name;
    EXPECT_EQ(faces.contains("Th") && faces.contains("#"), name == "super") << name;
  }
  EXPECT_TRUE(faces_of(Dice::named("new", {.plain_q = true})).contains("Q"));
  EXPECT_EQ(Dice::usual_set(Language::english, {5, 5}), "big");
  EXPECT_EQ(Dice::usual_set(Language::dutch, {4, 4}), std::nullopt);
}

TEST(Dice, EachDieLandsOnceAndAnywhere) {
  const Dice dice = Dice::parse("A B\nC D\nE F\n", {.size = Size{1, 3}});
  std::map<std::string, int> counts;
  for (unsigned number = 0; number < 9600; ++number) ++counts[to_string(dice.shake(1, number))];
  EXPECT_EQ(counts.size(), 48U);  // Six orders, and two faces of each die.
  for (const auto& [board, count] : counts) EXPECT_NEAR(count, 200, 60) << board;
}

TEST(Dice, OtherSizesDrawByFrequency) {
  const Board board = Dice::by_frequency({100, 100}, Alphabet({{U'A', 3}, {U'Q', 1}})).shake(1);
  const auto count = static_cast<int>(std::ranges::count(board.tiles(), TileSet::qu));
  EXPECT_NEAR(count, 2500, 200);
  EXPECT_EQ(std::ranges::count(board.tiles(), 0), 10'000 - count);
}

TEST(Dice, FilesComeInAnyFormOfABoard) {
  const Board clean = Dice::parse("A B C\nQu U #\nTh E F\nG H I").shake(3);
  for (const char* const text :
       {"ABC\nQU.\n[th]ef\nghi\n", "# my dice\r\na;b;c\r\nqu;u;#\r\nth;e;f\r\ng;h;i\r\n"})
    EXPECT_EQ(Dice::parse(text).shake(3), clean) << text;
  EXPECT_THAT(error_of([] { Dice::parse("ABC\nDEF\nGH\nIJK"); }), HasSubstr("line 3"));
  EXPECT_THAT(error_of([] { Dice::parse("AB\nCD\nEF"); }),
              HasSubstr("3 dice do not make a square"));
  EXPECT_THAT(error_of([] { Dice::named("new", {.size = Size{5, 5}}); }), HasSubstr("16 dice"));
  EXPECT_THAT(error_of([] { Dice::named("old"); }), HasSubstr("classic"));
}

}  // namespace
}  // namespace boggle::test
