#include "dictionary/offensive.hpp"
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
  const OffensiveWords offensive(Folding{Language::english});
  for (const char* const word : {"SHITS", "MOTHERFUCKERS", "FAGGOTS", "WHORES", "RETARDED", "WOPS"})
    EXPECT_TRUE(offensive.contains(word)) << word;
  for (const char* const word :
       {"WELFARE", "CLASS", "ASSESS", "ARSENAL", "NIGGLE", "SNIGGER", "SHITAKE", "MISHIT", "SPICE",
        "TITLE", "GRAPE", "COCKPIT", "RETARDANT", "JEWEL", "SWANK", "RACCOON", "GAY"})
    EXPECT_FALSE(offensive.contains(word)) << word;
  EXPECT_TRUE(OffensiveWords(Folding{Language::spanish, true}).contains("CABRÓN"));
  EXPECT_FALSE(OffensiveWords(Folding{Language::spanish}).contains("CONO"));
  for (const auto& [language, word] : {std::pair(Language::german, "SCHEISSE"),
                                       {Language::french, "MERDE"},
                                       {Language::italian, "CAZZO"},
                                       {Language::dutch, "KLOOTZAK"}}) {
    EXPECT_TRUE(OffensiveWords(Folding{language}).contains(word)) << word;
    EXPECT_FALSE(OffensiveWords(Folding{language}).contains("PIANO"));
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

std::string read_sheet(std::string_view text) {
  const Dictionary scoring = Dictionary::parse("rain dare trains train tide pat");
  Notes notes;
  std::string read;
  for (const PlayerList& list : parse_score_sheet(
           text, [&](std::string_view word) { return scoring.contains(word); }, notes)) {
    read += list.name + ':';
    for (const std::string& word : list.words) read += ' ' + Folding{}(word).value_or(word);
    read += ';';
  }
  return read;
}

TEST(ScoreSheet, ManyFormsAreOneSheet) {
  for (const char* const text :
       {"Ann: rain, dare, xyz\nPat: train rain",
        "Round 3\r\n\r\n**Ann**: 1.rain 2)dare\r\n3. xyz\r\n- Pat: •train, rain?",
        "Ann: rain(1), dare (2 pts)\nPat: train+2 rain=1\nann: \"xyz\".",
        "Ann: rain dare xyz\n\nPat\ntrain\nrain",
        "Ann\nrain\ndare\nxyz\n\nPat\ntrain\nrain",
        "Game night\n\n## Ann\nrain, dare, xyz\n\n## Pat\ntrain, rain",
        "Ann:\nRain\nDare\nXyz\nPat:\nTrain\nRain",
        "Ann rain dare xyz\nPat train rain",
        "Ann,rain,dare,xyz\nPat,train,rain,",
        "Tuesday;;;\nName;Word 1;Word 2;Word 3\n\"Ann\";rain;dare;xyz\nPat;train;rain;",
        "player,word\nAnn,rain\nPat,train\nAnn,dare\nAnn,xyz\nPat,rain",
        "Ann,\"rain, dare, xyz\"\nPat,\"train, rain\"",
        "Ann\tPat\nrain\ttrain\ndare\train\nxyz\t",
        "Ann\nrain\ndare\nxyz\nPat\ntrain\nrain",
        "Ann - rain, dare, xyz\nPat - train, rain",
        "Ann rain, dare, xyz\nPat train, rain",
        "Ann:\nrain: 1\ndare: 1\nxyz: 0\nTotal: 2\nPat:\ntrain: 2\nrain: 1",
        "Ann:\nrain\nDare\nXyz\nPat:\ntrain\nrain",
        "Ann: \x1b[1;31mrain\x1b[0m dare xyz\nPat: train rain",
        "Played 19:30\nAnn,Pat\n\"rain\ndare\",\"train\nrain\"\nxyz,",
        "Ann,Points,Pat,Points\nrain,1,train,2\ndare,1,rain,1\nxyz,0,,\nTotal,2,Total,3",
        "Timestamp,Name,Words\n1/2 10:00:00 AM,Ann,rain dare xyz\n1/2 10:01:00 AM,Pat,train rain",
        "Word,Player\nrain,Ann\ntrain,Pat\ndare,Ann\nxyz,Ann\nrain,Pat",
        "Nombre;Palabras\nAnn;rain, dare, xyz\nPat;train, rain",
        ",Ann,Pat\n1,RAIN,TRAIN\n2,DARE,RAIN\n3,XYZ,",
        "| Ann | Pat |\n| --- | --- |\n| rain | train |\n| dare | rain |\n| xyz | |"})
    EXPECT_EQ(read_sheet(text), "Ann: RAIN DARE XYZ;Pat: TRAIN RAIN;") << text;
  EXPECT_EQ(read_sheet("Ann: rain\nBob\ndare"), "Ann: RAIN;Bob: DARE;");
  EXPECT_EQ(read_sheet("ann,bob\n,rain\n,dare"), "ann:;bob: RAIN DARE;");
}

TEST(ScoreSheet, SaysWhatIsWrong) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"rain dare", "no player"},
           {"Ann: rain\nBob: dare Cy: tide", "line 2"},
           {"ann,xyz\nbob,rain", "in the rows or in the columns"},
           {"Ann,Bob\nrain,dare,tide", "column with no name"},
           {"Ann    Bob\nrain   dare", "lined up with spaces"},
           {std::string(101, 'a') + ": rain", "100 characters"}})
    EXPECT_THAT(error_of([&] { read_sheet(text); }), HasSubstr(message));
}

}  // namespace
}  // namespace boggle::test
