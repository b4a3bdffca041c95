// Boards to order, stats, and the state of best.

#include "support/program.hpp"

namespace boggle::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using PublishingCommands = Program;

TEST_F(PublishingCommands, OffensiveWordsAreMarkedOrKeptOff) {
  folder.write("w.txt", "shit\n");
  EXPECT_EQ(run("boggle solve sh/it --top 1 --sort length --through 1,1 --json --dict w.txt")
                .json()["words"][0]["offensive"],
            true);
  const auto words_of = [&](const std::string& option) {
    return output("boggle roll --seed 1 --count 40 --min-words 200" + option +
                  " | while read -r b; do boggle solve --json $b; done");
  };
  EXPECT_THAT(words_of(""), HasSubstr("\"offensive\""));
  EXPECT_THAT(words_of(" --inoffensive"), Not(HasSubstr("\"offensive\"")));
  const Outcome beyond = run("boggle roll --include pizzazz");
  EXPECT_EQ(beyond.exit_code, 1);
  EXPECT_THAT(beyond.err, HasSubstr("the dice lack the letters for PIZZAZZ"));
}

TEST_F(PublishingCommands, CommonMeansTodaysEnglish) {
  const auto is_common = [&](const std::string& word) {
    return ('\n' + output("boggle solve --common --list " + word + '/')).find('\n' + word + '\n') !=
           std::string::npos;
  };
  for (const char* const word : {"ONLINE", "WEBSITE", "LAPTOP", "SUSHI", "TOFU", "LYRE"})
    EXPECT_TRUE(is_common(word)) << word;
  for (const char* const word : {"NITE", "REIS", "ALIT", "ERIC"})
    EXPECT_FALSE(is_common(word)) << word;
}

TEST_F(PublishingCommands, StatsAreOfTheBoardsThatRollGives) {
  for (const std::string options :
       {" --seed 3 --count 3000 --dice classic", " --seed 3 --count 40 --min-words 200"}) {
    json rolled = run("boggle stats --json --threads 3" + options).json();
    json given = run("boggle roll" + options + " | boggle stats - --json").json();
    for (json* const one : {&rolled, &given})
      for (const char* const field : {"name", "seed"}) one->erase(field);
    EXPECT_EQ(rolled, given);
    EXPECT_NEAR(rolled["points"]["mean"].get<double>(),
                std::stod(output("boggle roll" + options +
                                 " | boggle score | awk '{sum += $3} END {print sum / NR}'")),
                0.01);
  }
  EXPECT_EQ(run("boggle stats --include pizzazz").exit_code, 1);
  const std::string both = "boggle stats --seed 3 --count 500 --dice classic --compare new";
  EXPECT_EQ(run(both + " --json").json()["compared"]["points"],
            run("boggle stats --seed 3 --count 500 --json").json()["points"]);
  EXPECT_THAT(output(both), AllOf(HasSubstr("classic"), HasSubstr("█")));
  EXPECT_THAT(output(both + " --svg"), HasSubstr(">new: mean"));
  folder.write("=a.txt", "ca/xt\nca/xx\n");
  EXPECT_THAT(output("boggle stats =a.txt --csv"), HasSubstr("\n'=a.txt,boards with word,CAT,1\n"));
}

TEST_F(Program, BestGoesOnAfterAKill) {
  const std::string best = "boggle best --size 3x3 --seed 4 --runs 0..29 --top 4 --json";
  run(best +
      " --out hunt & until grep -qs '\"run\"' hunt/runs.jsonl; do sleep 0.01; done; kill -9 $!; "
      "wait");
  const std::string before = folder.read("hunt/runs.jsonl");
  folder.write("hunt/runs.jsonl", before + R"({"run":29,"boa)");
  EXPECT_THAT(run(best + " --out hunt").err, HasSubstr("--resume"));
  EXPECT_THAT(run(best + " --out hunt --resume --rules big").err, HasSubstr("same rules"));
  EXPECT_EQ(output(best + " --out hunt --resume"), output(best));
  EXPECT_EQ(output("grep -c '\"run\"' hunt/runs.jsonl"), "30\n");
  EXPECT_TRUE(folder.read("hunt/runs.jsonl").starts_with(before));
}

TEST_F(Program, BestStopsWhenAWriteFails) {
  for (const char* const command :
       {"boggle best --size 2x2 --runs 0..999999999 --threads 2 >/dev/full",
        "ulimit -f 1; boggle best --size 2x2 --time 1h --threads 2 --out hunt"}) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write"));
  }
}

TEST_F(PublishingCommands, BestClimbsFromABoard) {
  const json known = run("boggle score --json", "PERS/LATG/SINE/TERS").json();
  EXPECT_GE(
      run("boggle best --from PERS/LATG/SINE/TERS --time 1ms --json").json()["boards"][0]["points"],
      known["points"]);
  EXPECT_THAT(run("boggle best --from ZZZZ/LATG/SINE/TERS --dice new").err,
              HasSubstr("cannot show"));
}

}  // namespace
}  // namespace boggle::test
