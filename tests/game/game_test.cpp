#include "game/offensive.hpp"
#include "game/opponent.hpp"
#include "game/round.hpp"
#include "game/score_sheet.hpp"
#include "support/folder.hpp"

#include <boggle/builtin.hpp>
#include <boggle/notation.hpp>

#include <gmock/gmock.h>

namespace boggle::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(OffensiveWords, TakesInflectionsAndLeavesInnocentWords) {
  const OffensiveWords offensive(Language::english);
  for (const char* const word : {"SHITS", "MOTHERFUCKERS", "FAGGOTS", "WHORES", "RETARDED", "WOPS"})
    EXPECT_TRUE(offensive.contains(word)) << word;
  for (const char* const word :
       {"WELFARE", "CLASS", "ASSESS", "ARSENAL", "NIGGLE", "SNIGGER", "SHITAKE", "MISHIT", "SPICE",
        "TITLE", "GRAPE", "COCKPIT", "RETARDANT", "JEWEL", "SWANK", "RACCOON", "GAY"})
    EXPECT_FALSE(offensive.contains(word)) << word;
  EXPECT_TRUE(OffensiveWords(Language::spanish).contains("CABRÓN"));
  EXPECT_FALSE(OffensiveWords(Language::spanish).contains("CONO"));
  for (const auto& [language, word] : {std::pair(Language::german, "SCHEISSE"),
                                       {Language::french, "MERDE"},
                                       {Language::italian, "CAZZO"},
                                       {Language::dutch, "KLOOTZAK"}}) {
    EXPECT_TRUE(OffensiveWords(language).contains(word)) << word;
    EXPECT_FALSE(OffensiveWords(language).contains("PIANO"));
  }
}

TEST(Opponents, KnowMoreAtEachLevelAndSpreadTheirWordsOut) {
  const Solution solution = Solver(builtin_dictionary()).solve(parse_board("NEEA/BART/TIEN/TREF"));
  std::size_t fewer = 0;
  for (const Level& level : levels) {
    Random random(1);
    const std::vector<TimedWord> plan = plan_round(level, solution, 180s, random);
    EXPECT_GT(plan.size(), std::exchange(fewer, plan.size()));
    EXPECT_TRUE(std::ranges::is_sorted(plan, {}, &TimedWord::time));
    EXPECT_LT(plan.front().time, 45s);
    EXPECT_THAT(plan.back().time, testing::AllOf(testing::Gt(120s), testing::Lt(180s)));
    for (const TimedWord& found : plan)
      EXPECT_LE(builtin_dictionary().rarity(found.word).value(), level.rarest);
  }
  EXPECT_EQ(fewer, solution.words().size());
}

TEST(Round, KeepsTimeAcrossAPause) {
  const Vocabulary vocabulary(Dictionary::parse("cat act"), false);
  const Board board = parse_board("ca/ts");
  Round round(vocabulary, {}, board, Solver(vocabulary.words).solve(board), {10s, 60s});
  round.add_person("Ann");
  EXPECT_THAT(error_of([&] { round.submit(0, "cat", 9s); }), HasSubstr("not begun"));
  round.pause(30s);
  EXPECT_EQ(round.time_left(500s), 40s);
  round.resume(1000s);
  EXPECT_TRUE(round.submit(0, "cat", 1039s).is_accepted());
  EXPECT_THAT(error_of([&] { round.submit(0, "act", 1040s); }), HasSubstr("over"));
}

TEST(ScoreSheet, ReadsAsPeopleWrite) {
  const auto lists = parse_score_sheet(
      "Friday night\r\n\r\nAnn: cat, dog\r\n  1. emu 2) “ant”.\r\n**Bob**:\r\nann: fox;;\r\n");
  ASSERT_EQ(lists.size(), 2U);
  EXPECT_THAT(lists[0].words, ElementsAre("cat", "dog", "emu", "ant", "fox"));
  EXPECT_EQ(lists[1].name, "Bob");
  EXPECT_THAT(error_of([] { parse_score_sheet("cat dog"); }), HasSubstr("no player"));
  EXPECT_THAT(error_of([] { parse_score_sheet("Ann: cat\nBob: dog Cy: emu"); }),
              HasSubstr("line 2"));
}

}  // namespace
}  // namespace boggle::test
