#include "referee/referee.hpp"

namespace boggle::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

std::vector<std::string> failed_checks(const json& grade) {
  std::vector<std::string> names;
  for (const json& check : grade["checks"])
    if (check["passed"] == false) names.push_back(check["name"]);
  return names;
}

TEST_F(Referee, TheKitsAndTheBuiltInPlayersPass) {
  run("mkdir -p boggle; cp -r kits/java/boggle/starter boggle; tar cf starter.tar boggle");
  const Outcome outcome =
      run("boggle grade --rounds 3 --time 20s take-two take-three champion " BOGGLE_KIT_BOT
          " kits/python/bot.py starter.tar --warm-up 1");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out << outcome.err;
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("bot-2: passed, 18 of 18"),
                                 HasSubstr("starter: passed, 19.5 of 19.5")));
}

TEST_F(Referee, EachTrapCatchesItsMistake) {
  struct Mistake {
    std::string edit;
    std::string check;
    std::string problem;
  };
  const std::vector<Mistake> mistakes{
      {"s/self.diagonals or //", "neighbours", "CAT was missed: it is at (0,0) (1,1) (2,2)"},
      {R"(s/next(sys.stdin).split() for/next(sys.stdin).replace("QU", "Q").split() for/)", "qu",
       "QUITE was missed"},
      {"s/not in path/!= path[-1]/", "reused-die", "TOT is illegal: it would use a die twice"},
      {"s/max(col - 1, 0)/col - 1/", "wrapping", "is illegal: after"},
      {"s/^            master.add(word)/            return master.add(word)/", "prefixes",
       "CARTS was missed"},
      {"s/if time.monotonic() > master.deadline/if len(word) > 15/", "long-word",
       "UNCHARACTERISTIC"},
      {R"(s/if (r, c) not in path/if board[r][c] not in word/)", "repeats", "SEE was missed"},
      {R"(s/^            master.add(word)/&; self.words.remove(word)/)", "two-boards-in-a-row",
       "SEE was missed"},
      {"s/min(row + 2, len(board))/min(row + 2, 4)/", "one-row", "IndexError"},
      {R"(s/elif keyword == "quit":/elif keyword != "boggle":/)", "ignores-unknown-lines",
       "exited with code 0"}};
  for (const auto& [edit, check, problem] : mistakes) {
    run("sed '" + edit + "' kits/python/bot.py >wrong.py");
    const std::string command =
        "boggle grade 'x=/usr/bin/python3 wrong.py' --dict words.txt --rounds 1 --time 20s";
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.exit_code, 1) << check;
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("✗ " + check + '\n'), HasSubstr(problem)));
  }
  EXPECT_EQ(run("boggle grade --dict words.txt" + mock("binary")).exit_code, 1);
  const json stubborn =
      run("boggle grade --json --dict words.txt" + mock("stubborn")).json()["grades"][0];
  EXPECT_THAT(failed_checks(stubborn), Contains("quits"));
}

TEST_F(Referee, AClassOfSubmissionsIsCompiledAndGraded) {
  run(R"(solver=)" BOGGLE_SOURCE_DIR R"(/tests/referee/BoggleSolver.java
    mkdir -p class/{ann,bob,cy,dee,empty} work/boggle/{eve,other}
    cp $solver class/ann/
    cp $solver class/ann/BoggleSolver_old.java
    ln -s loop class/ann/loop
    echo 'class BoggleBoard { broken' > class/ann/BoggleBoard.java
    sed 's/new HashSet<>/new HashSet/' $solver > 'class/bob/solver (1).java'
    sed 's/return words;/return words/' $solver > class/cy/BoggleSolver.java
    sed 's/!board.isValidLocation(row, col) || //' $solver > class/dee/BoggleSolver.java
    cd work
    { printf '// caf\xe9\n'; sed s/starter/eve/ ../kits/java/boggle/starter/*.java; } > boggle/eve/MyBogglePlayer.java
    echo broken | tee boggle/other/Other.java > escape
    ln -s "$PWD/.." boggle/eve/link
    tar cf ../class/eve.tar boggle
    for path in boggle/eve/link/Escaped.txt boggle/eve/../../../Escaped.java "$PWD/Escaped"; do
      tar rPf ../class/eve.tar escape --transform "s,^escape,$path,"
    done
    tar cf ../class/fay.tar boggle/other
    echo nonsense > ../class/gus.tar)");
  const Outcome graded =
      run("boggle grade --submissions class --no-sandbox --dict words.txt --rounds 1 --time 20s "
          "--csv grades.csv");
  EXPECT_EQ(graded.exit_code, 1);
  const std::string csv = folder.read("grades.csv");
  for (const char* const row :
       {"\nann,12,6,1,0.5,19.5,19.5,\n", "\nbob,12,6,0,0,18,19.5,\n",
        "\ncy,0,0,0,0.5,0.5,19.5,compiles\n", "\ndee,0,0,1,0.5,1.5,19.5,says-done ",
        "\nempty,0,0,0,0,0,19.5,compiles\n", "\neve,12,6,1,0.5,19.5,19.5,\n"})
    EXPECT_THAT(csv, HasSubstr(row));
  for (const char* const message :
       {"BoggleSolver.java:22: error: ';' expected",
        "out of bounds for length 4 at BoggleSolver.java:26",
        "fay.tar has no boggle/fay/MyBogglePlayer.java", "cannot be read"})
    EXPECT_THAT(graded.out, HasSubstr(message));
  EXPECT_EQ(output("find . -name 'Escaped*'"), "");

  run(R"(mkdir -p links/boggle/ivy; cd links
    sed s/starter/ivy/ ../kits/java/boggle/starter/*.java | iconv -t utf-16 > boggle/ivy/MyBogglePlayer.java
    find boggle | xargs tar czf ivy.tgz)");
  EXPECT_THAT(output("boggle grade --no-sandbox --dict words.txt --time 20s links/ivy.tgz"),
              HasSubstr("passed, 19.5 of"));

  run("cp class/eve.tar 'Eve (1).tar'");
  EXPECT_THAT(run("boggle grade --no-sandbox --dict words.txt --time 20s Eve*").out,
              HasSubstr("passed, 19 of"));
  EXPECT_THAT(run("boggle grade --no-sandbox class").err, HasSubstr("--submissions"));
  run("mkdir few; cp -r class/{ann,eve.tar} few");
  EXPECT_EQ(run("boggle grade --no-sandbox few").exit_code, 2);
  EXPECT_THAT(run("boggle match --no-sandbox work").err, HasSubstr("tar cf"));
  run("mkdir boggle; cp -r kits/java/boggle/starter boggle/hal; tar cf hal.tar boggle");
  EXPECT_THAT(run("boggle match --no-sandbox hal.tar").err, HasSubstr("package boggle.hal;"));

  run("rm -r class/{bob,dee}");
  json rows = standings("--submissions class --rounds 2 --time 20s" +
                        std::string(has_sandbox() ? "" : " --no-sandbox"));
  EXPECT_EQ(rows["ann"]["raw_points"], 6);
  EXPECT_EQ(rows["eve"]["raw_points"], 6);
  EXPECT_EQ(rows["cy"]["faults"]["compile"], 2);
}

}  // namespace
}  // namespace boggle::test
