// tally, play, roll to order, and best.

#include "support/program.hpp"

namespace boggle::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Program, TallyGivesAReasonForEveryStruckWord) {
  const std::string sheet = "Ann: pines pins PINS dates\nB\x1bob: pins tide\nCy: pins";
  const Outcome text = run("boggle tally --board ATEE/APYO/TINU/EDSE", sheet);
  EXPECT_THAT(text.out, AllOf(HasSubstr("Ann: 2 points (3 before cancelling)"),
                              HasSubstr(R"(PINS: B\x1bob and Cy found it too)"),
                              HasSubstr("PINS: it is on the list already"),
                              HasSubstr("DATES: after D"), HasSubstr("Winner: Ann")));
  const json cy =
      run("boggle tally --json --board ATEE/APYO/TINU/EDSE", sheet).json()["players"][2];
  EXPECT_EQ(cy["points"], 0);
  EXPECT_EQ(cy["raw_points"], 1);
  EXPECT_EQ(cy["leads"], false);
}

TEST_F(Program, TallyTellsWordsFromWhatIsWrittenAroundThem) {
  const auto points = [&](const std::string& sheet, const std::string& rules = "classic") {
    return run("boggle tally --json --board POIN/EDST/XXXX --rules " + rules, sheet)
        .json()["players"][0]["points"];
  };
  EXPECT_EQ(points("Ann: pods 2 points, pod 1 Point"), 2);
  EXPECT_EQ(points("Ann:\n1 pods\n2 points"), 4);
  EXPECT_EQ(points("Ann: pods.pod-ode\u2013doe"), 4);
  EXPECT_EQ(points("Ann: pod\nBob: pod"), 0);
  EXPECT_EQ(points("Ann: pod\nBob: pod", "word-hunt"), 100);
}

TEST_F(Program, TallyPointsOutANameWithNoColon) {
  const std::string tally = "boggle tally --board ATEE/APYO/TINU/EDSE";
  EXPECT_THAT(run(tally, "Ann: pines\nBob pins tide").err, HasSubstr("line 2 goes to Ann"));
  EXPECT_THAT(run(tally, "Pat pines\nAnn tide\nbob pins").err, HasSubstr("line 3 goes to Ann"));
  EXPECT_EQ(run(tally, "Ann: pines\npins tide\nTIN PIN\nBob: tide").err, "");
  EXPECT_THAT(run(tally, "Ann: pines\nPat\ntin pin\nBob: tide").err,
              HasSubstr("line 2 goes to Ann"));
}

TEST_F(Program, PlayRunsARoundAndLeavesTheTerminalAsItWas) {
  const auto play = [&](const std::string& ending) {
    return run(R"(t() { tmux -S socket "$@"; }
      until_shown() { for _ in {1..600}; do t capture-pane -p | grep -q "$1" && return; sleep 0.05; done; }
      t -f /dev/null new -d -x 80 -y 60 "trap : INT; stty -g >before; boggle play --board ca/ts --opponent perfect; stty -g >after; echo ENDED; sleep 60"
      until_shown '0 points'
      t send-keys cax BSpace t Up Enter dog Enter
      until_shown 'no D'; t capture-pane -p
      t send-keys Tab; until_shown Paused; t capture-pane -p | grep -c 'C  A'
      t send-keys )" +
               ending + R"(; until_shown ENDED; t capture-pane -p
      t kill-server; cmp before after)");
  };
  const Outcome ended = play("C-d");
  EXPECT_THAT(ended.out, AllOf(HasSubstr("1 point   1 of "), HasSubstr("DOG: the board has no D"),
                               HasSubstr("\n0\n"), HasSubstr("CAT: Computer found it too"),
                               HasSubstr("CAST")));
  EXPECT_EQ(ended.exit_code, 0);
  const Outcome interrupted = play("C-c");
  EXPECT_THAT(interrupted.out, AllOf(HasSubstr("ENDED"), Not(HasSubstr("Paused"))));
  EXPECT_EQ(interrupted.exit_code, 0);
  EXPECT_THAT(run("boggle play").err, HasSubstr("needs a terminal"));
}

TEST_F(Program, RollMeetsItsOrderOnAnyThreadsOrSaysNo) {
  const std::string order =
      "boggle roll --seed 3 --count 40 --min-words 300 --max-words 320 --longest 8";
  const std::string one = output(order + " --threads 1 --kernel portable");
  EXPECT_EQ(one, output(order + " --threads 3"));
  EXPECT_EQ(output("boggle score | awk '$2 >= 300 && $2 <= 320' | sort -u | wc -l", one), "40\n");

  const Outcome impossible = run("boggle roll --size 2x2 --min-words 500");
  EXPECT_EQ(impossible.exit_code, 1);
  EXPECT_EQ(impossible.out, "");
  EXPECT_THAT(impossible.err, HasSubstr("nearest miss"));
  for (const std::string endless :
       {"--min-words 5000", "--count 1000000000000", "--count 1000000000000 --min-words 1"})
    EXPECT_THAT(run("boggle roll --timeout 10ms >/dev/null " + endless).err,
                HasSubstr("--timeout"));
}

TEST_F(Program, RollMakesASheetThatAnXmlReaderTakes) {
  const Outcome sheet =
      run(R"(boggle roll --seed 1 --include birthday,zax --common --svg | /usr/bin/python3 -c '
import sys, xml.etree.ElementTree as tree
print(*tree.parse(sys.stdin).getroot().itertext())')");
  EXPECT_THAT(sheet.out, AllOf(HasSubstr("Answers"), HasSubstr("BIRTHDAY "), HasSubstr(" ZAX ")));
}

TEST_F(Program, BestRunsSpreadByGnuParallelMergeIntoTheSameBoards) {
  const std::string merge = " | sort -k3,3nr -k1,1 -u";
  const std::string whole = output("boggle best --size 2x3 --runs 0..7 --threads 3" + merge);
  EXPECT_EQ(
      whole,
      output("HOME=$PWD parallel boggle best --size 2x3 --threads 1 --runs {} ::: 0..3 4..6 7" +
             merge));
  EXPECT_EQ(whole, output("cut -f1 | boggle score", whole));
  const json top = run("boggle best --size 2x3 --runs 0..7 --top 3 --json").json()["boards"];
  ASSERT_EQ(top.size(), 3U);
  EXPECT_THAT(whole.substr(0, whole.find('\n')), testing::EndsWith('\t' + top[0]["points"].dump()));
}

TEST_F(Program, BestKeepsToBoardsWithTheWordsToInclude) {
  const std::string hunt = "boggle best --size 3x3 --runs 0..1 --out out --resume";
  EXPECT_EQ(
      output(hunt +
             " --include jukebox,box | cut -f1 | xargs -n1 boggle solve --list | grep -cx JUKEBOX"),
      "2\n");
  EXPECT_THAT(run(hunt).err, HasSubstr("the same --include"));
  EXPECT_THAT(output("boggle best --size 1x4 --runs 0 --include jazz"), testing::StartsWith("J"));
  EXPECT_THAT(run("boggle best --size 2x2 --include jukebox").err, HasSubstr("too small"));
  EXPECT_THAT(run("boggle best --include zzz9").err, HasSubstr("not in the word list"));
  EXPECT_THAT(run("boggle best --size 2x2 --include cat --from ca/ts").err, HasSubstr("not both"));
}

TEST_F(Program, BestPrintsWhatItHasOnCtrlC) {
  const Outcome outcome =
      run("boggle best --time 1h 2>log & until grep -q points log; do sleep 0.05; done; kill -INT "
          "$!; wait $!");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(outcome.out, output("cut -f1 | boggle score", outcome.out));
  EXPECT_THAT(outcome.out, HasSubstr("/"));
  EXPECT_THAT(folder.read("log"), HasSubstr("Best found"));
}

}  // namespace
}  // namespace boggle::test
