#include "support/program.hpp"

namespace boggle::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Prove : public Program {
protected:
  /// Of 102 parts.
  const std::string prove = "boggle prove --size 3x3 --letters aeilrst --min-points 430 --json";

  json boards(const std::string& command) const { return json::parse(output(command))["boards"]; }
};

TEST_F(Prove, ListsWhatScoringEveryBoardFinds) {
  const std::string scored = output(
      "printf '%s\\n' S{A,E,I,Qu}{L,R,T}/{A,E,T}{A,E,T}./{D,L,P}{D,L,P}{E,S} | boggle score | "
      "awk '$3 >= 150' | sort");
  EXPECT_GT(scored.size(), 100U);
  EXPECT_EQ(output("boggle prove --letters 's aQuei lrt / aet aet # / dlp dlp es' --min-points 150 "
                   "| sort"),
            scored);
}

TEST_F(Prove, FillsTheOpenCellsOfABoard) {
  const std::string best = output(
      "printf '%s\\n' QuI{{A..P},Qu,{R..Z}}/{{A..P},Qu,{R..Z}}ET | boggle score | "
      "sort -k3,3nr -k2,2nr -k1,1 | sed -n 1p");
  EXPECT_THAT(output("boggle prove --letters 'QuI*/*ET'"), testing::StartsWith(best));
  const Outcome shown = run_in_terminal("boggle prove --letters 'QuI*/*ET'");
  EXPECT_THAT(shown.out, HasSubstr("no board has more than"));
}

TEST_F(Prove, RefusesWhatItCannotBound) {
  for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--size 5x5", "limit of 16"},
           {"--size 10000x10000", "limit of 16"},
           {"--rules ruzzle", "letter values"},
           {"--letters 'ab?'", "wildcard"},
           {"--letters 'a1'", "\"1\" is no letter"},
           {"--letters 'a b c'", "3 sets"},
           {"--letters 'ab/c'", "the row \"c\" has 1 cell"},
           {"--letters 'ab/cd' --size 3x3", "are for 2x2"},
           {"--letters '#'", "every cell is a hole"},
           {"--min-points 5 --min-words 5", "not both"},
           {"--min-words 5 --by points", "not both"},
           {"--letters 'PERS LATG SINE TERS'", "rows or sets"},
           {"--letters 'pe*la*si*'", "slashes"},
           {"--letters 'Th * / e r'", "several letters"},
           {"--letters '[th]*/er'", "several letters"},
           {"--letters 'œ*/ur'", "several letters"},
           {"--parts 1-5", "such as 3..7"},
           {"--letters ' '", "blank"},
           {"--letters a b", "need quotes"},
           {"--collect nowhere", "nowhere"}}) {
    const Outcome outcome = run("boggle prove " + options);
    EXPECT_EQ(outcome.exit_code, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST_F(Prove, GoesOnAfterAKillOrAnInterrupt) {
  const json whole = boards(prove);
  ASSERT_GT(whole.size(), 1U);
  for (const std::string signal : {"KILL", "INT"}) {
    run("rm -rf out; set -m; " + prove +
        " --out out & until grep -qs '\"part\"' out/parts.jsonl; do sleep 0.01; done; kill -" +
        signal + " $!; wait");
    const std::string before = folder.read("out/parts.jsonl");
    folder.write("out/parts.jsonl", before + R"({"part":9,"sec)");
    EXPECT_THAT(run(prove + " --out out").err, HasSubstr("--resume"));
    EXPECT_THAT(run(prove + " --out out --resume --no-diagonals").err, HasSubstr("same rules"));
    EXPECT_EQ(boards(prove + " --out out --resume"), whole);
    EXPECT_EQ(output("grep -c '\"part\"' out/parts.jsonl"), "102\n");
    EXPECT_TRUE(folder.read("out/parts.jsonl").starts_with(before));
  }
  EXPECT_THAT(
      run(R"(sed -i 's/"points":4/"points":9/' out/parts.jsonl; )" + prove + " --out out --resume")
          .err,
      HasSubstr("another score"));
}

TEST_F(Prove, SaysSoWhenItIsCutShort) {
  const Outcome outcome = run("boggle prove --size 3x4 --min-points 1500 --time 50ms --json");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_EQ(outcome.json()["complete"], false);
  EXPECT_FALSE(run("boggle prove --min-points 3500 --sample 50 --time 50ms --json")
                   .json()
                   .contains("estimate"));
  const Outcome failed = run("ulimit -f 1; " + prove + " --out out");
  EXPECT_EQ(failed.exit_code, 2);
  EXPECT_THAT(failed.err, HasSubstr("cannot write"));
}

TEST_F(Prove, CollectsPartsFromGnuParallel) {
  output("seq 1 30 102 | parallel --will-cite '" + prove +
         " --threads 1 --parts {}..$(({} + 29)) --out parts/{} --resume'");
  const json collected = json::parse(output("boggle prove --json --collect parts/*"));
  EXPECT_EQ(collected["complete"], true);
  EXPECT_EQ(collected["boards"], boards(prove));
  EXPECT_EQ(boards(prove + " --collect parts/* parts/1"), collected["boards"]);

  const Outcome lacking = run("boggle prove --json --collect parts/1 parts/1 parts/61");
  EXPECT_EQ(lacking.exit_code, 1);
  EXPECT_EQ(lacking.json()["complete"], false);
  EXPECT_EQ(lacking.json()["missing"], (json{"31..60", "91..102"}));
  EXPECT_THAT(lacking.err, HasSubstr("missing: 31..60, 91..102"));

  folder.write("words.txt", "tile\nstare\n");
  for (const std::string other : {"--rules big", "--dict words.txt", "--max-length 8"}) {
    output("rm -rf other; " + prove + " --parts 1 --out other " + other);
    for (const std::string& options : {std::string("other"), other}) {
      const Outcome mixed = run("boggle prove --collect parts/* " + options);
      EXPECT_EQ(mixed.exit_code, 2) << options;
      EXPECT_THAT(mixed.err, HasSubstr("other settings"));
    }
  }
  for (const std::string usual : {"--size 4x4", "--language en", "--min-words 430"})
    EXPECT_EQ(run("boggle prove --collect other " + usual).exit_code, 2) << usual;
}

TEST_F(Prove, EstimatesFromASample) {
  const json sampled = json::parse(output(prove + " --sample 10"));
  EXPECT_EQ(sampled["complete"], false);
  EXPECT_EQ(sampled["parts_done"], 10);
  EXPECT_DOUBLE_EQ(sampled["estimate"]["seconds"], sampled["seconds"].get<double>() * 10.2);
  EXPECT_GT(sampled["estimate"]["error"], 0);
}

TEST_F(Prove, OpensTheJournalOfEachVersion) {
  folder.write("words.txt", "cat\ncats\nact\nacts\ntat\nsea\n");
  const std::string same = "boggle prove --dict words.txt --size 2x2 --min-points 4 --json";
  output("mkdir out; cp " BOGGLE_SOURCE_DIR "/tests/samples/parts-1.jsonl out/parts.jsonl");
  EXPECT_EQ(run("boggle prove --collect out --json").json()["parts_done"], 3);
  EXPECT_EQ(boards(same + " --out out --resume"), boards(same));
  EXPECT_EQ(boards(same).size(), 3U);
}

}  // namespace
}  // namespace boggle::test
