#include "rooms/rooms.hpp"

namespace boggle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Rooms, JudgeWordsAndEndTheRoundByTheirOwnClock) {
  Page& you = solo({{"board", board}, {"settings", {{"seconds", 30}}}});
  json verdicts;
  for (const char* const word : {"pines", "PINES", "dates", "tepee", "at", "tinse"})
    verdicts.push_back(you.say(word)["verdict"]);
  EXPECT_EQ(verdicts,
            json({"valid", "repeat", "not-adjacent", "die-reused", "too-short", "not-a-word"}));
  wait(30s - 1ms);
  EXPECT_THAT(you.heard, AllOf(Not(HasSubstr("PINS")), Not(HasSubstr("answers"))));

  wait(1ms);
  EXPECT_EQ(you.room["results"]["lists"][0]["points"], 2);
  EXPECT_THAT(you.room["results"]["answers"].dump(), HasSubstr("\"PINS\""));
  EXPECT_THAT(you.say("pins"), says("message", "over"));
}

TEST_F(Rooms, AReplayHasTheTimeOfItsRulesAndItsOwnSize) {
  Page& you = solo({{"board", "cat/sxx"}, {"settings", {{"rules", "word-hunt"}}}});
  you.say("cat");
  you.tell("finish");
  const json history = you.call("history");
  const json& game = history["games"].at(0);
  EXPECT_EQ(json({game["settings"]["seconds"], game["rows"], game["cols"]}), json({80, 2, 3}));
  EXPECT_EQ(game["ended_at"], clock.unix_time());
  EXPECT_EQ(history["bests"], json::array());
}

TEST_F(Rooms, APauseHidesTheBoardAndStopsTheClock) {
  Page& you = solo({{"board", board}});
  wait(10s);
  EXPECT_EQ(you.tell("pause")["hand"].at("board"), nullptr);
  EXPECT_THAT(you.say("pines"), says("message", "paused"));
  wait(1h);
  EXPECT_EQ(you.tell("resume")["left_ms"], 170'000);
}

TEST_F(Rooms, BoardsAreOfTheDensityAskedFor) {
  const auto common_words = [&](const char* density) {
    return solo({{"settings", {{"density", density}}}}).room["hand"]["common_words"].get<int>();
  };
  for (int i = 0; i < 5; ++i) {
    const int normal = common_words("normal");
    EXPECT_THAT(common_words("sparse"), AllOf(testing::Ge(20), testing::Lt(normal)));
    EXPECT_GT(common_words("rich"), normal);
  }
}

TEST_F(Rooms, TheBoardOfTheDayIsEveryonesAndCountsOnce) {
  const json daily{{"daily", true}};
  Page& peeker = solo(daily);
  const json todays = peeker.room["hand"]["board"];
  EXPECT_EQ(solo({{"daily", true}, {"settings", {{"size", 6}}}}).room["hand"]["board"], todays);
  EXPECT_EQ(peeker.call("play", daily)["code"], peeker.code);

  const json answer = peeker.tell("finish")["results"]["answers"][0];
  peeker.connect(peeker.call("play", daily)["code"]);
  peeker.say(answer["word"]);
  peeker.tell("finish");
  EXPECT_EQ(peeker.call("history")["games"].size(), 1U);
  EXPECT_EQ(peeker.call("history")["bests"], json::array());

  clock.date = "2030-01-03";
  EXPECT_NE(solo(daily).room["hand"]["board"], todays);
}

TEST_F(Rooms, HistoryHasTheLatestFirstAndABestForEachKind) {
  Page& you = visitor();
  const auto play = [&](int seconds, std::size_t count) {
    you.connect(you.call("play", {{"settings", {{"seconds", seconds}}}})["code"]);
    const Solution solution = answers_for(you);
    for (const FoundWord& word : solution.words())
      if (word.points == 1 && count > 0 && you.say(std::string(word.text))["points"] == 1) --count;
    you.tell("finish");
  };
  for (const auto& [seconds, count] : {std::pair(30, 1U), {60, 2}, {60, 4}, {60, 0}, {60, 3}})
    play(seconds, count);
  const auto points_in = [&](const char* part) {
    const json history = you.call("history");
    json points;
    for (const json& game : history[part]) points.push_back(game["raw_points"]);
    return points;
  };
  EXPECT_EQ(points_in("games"), json({3, 4, 2, 1}));
  EXPECT_EQ(points_in("bests"), json({4, 1}));
  EXPECT_EQ(visitor().call("history")["games"], json::array());
}

TEST_F(Rooms, WordsAreFoldedByTheGamesLanguage) {
  EXPECT_EQ(visitor().call("hello")["languages"], json({"en", "fr"}));
  EXPECT_EQ(solo({{"board", "COTE/XXXX"}, {"settings", {{"language", "fr"}}}}).say("côté")["word"],
            "COTE");
}

TEST_F(Rooms, OffensiveWordsAreNowhereUnlessTheHostAllowsThem) {
  for (const bool allowed : {false, true}) {
    Page& you = solo({{"board", "SHIT/XXXS"},
                      {"opponent", "perfect"},
                      {"settings", {{"allow_offensive", allowed}}}});
    EXPECT_EQ(you.say("shits")["verdict"] == "valid", allowed);
    EXPECT_EQ(you.tell("finish").at("results").dump().find("\"SHITS\"") != std::string::npos,
              allowed);
  }
}

TEST_F(Rooms, NobodySeesTheBoardEarlyOrARivalsWords) {
  Page& ann = host();
  Page& bob = guest(ann, "Bob");
  EXPECT_EQ(ann.tell("start")["hand"].at("board"), nullptr);
  EXPECT_THAT(ann.say("cat"), says("message", "not begun"));
  wait(3s);
  const Solution solution = answers_for(bob);
  const std::string word(solution.words().front().text);
  EXPECT_EQ(bob.say(word)["verdict"], "valid");

  Page& late = guest(ann, "Late");
  EXPECT_EQ(late.room.at("hand"), nullptr);
  EXPECT_THAT(late.say(word), says("message", "next round"));
  EXPECT_EQ(ann.tell("ping")["counts"], json({{"1", 0}, {"2", 1}}));
  EXPECT_THAT(ann.heard + late.heard, Not(HasSubstr('"' + word + '"')));
  EXPECT_THAT(bob.heard, Not(HasSubstr(ann.token())));
}

TEST_F(Rooms, WordsCancelAHostCanAcceptOneAndAGameRunsToItsTarget) {
  Page& ann = host({{"target", 1}});
  Page& bob = guest(ann, "Bob");
  const Board rolled = start(ann);
  const Solution solution = answers_for(ann);
  const std::string shared(solution.words()[0].text);
  std::string nonsense;
  for (int col = 0; col < rolled.cols(); ++col) nonsense += rolled.spelling({0, col});
  ann.say(shared);
  bob.say(shared);
  bob.say(std::string(solution.words()[1].text));
  ASSERT_EQ(ann.say(nonsense)["verdict"], "not-a-word");

  const json before = ann.tell("finish");
  EXPECT_EQ(before["results"]["lists"][0]["words"][0]["reason"], "Bob found it too");
  EXPECT_EQ(before["results"]["lists"][1]["points"], solution.words()[1].points);
  EXPECT_EQ(before["players"][0]["total"], 0);
  EXPECT_THAT(ann.tell("accept", {{"word", "ZZZ"}}), says("message", "refused"));
  const json after = ann.tell("accept", {{"word", nonsense}});
  EXPECT_GT(after["players"][0]["total"], 0);
  EXPECT_EQ(ann.call("history")["games"].at(0)["words"], 2);
  EXPECT_NE(after["results"]["winners"], json::array());

  Page& late = guest(ann, "Late");
  bob.tell("leave");
  EXPECT_EQ(ann.room["players"].size(), 2U);
  EXPECT_EQ(ann.room["results"]["winners"], after["results"]["winners"]);
  start(ann);
  EXPECT_EQ(late.room["round_of_game"], 1);
  EXPECT_EQ(late.room["players"][0]["total"], 0);
  EXPECT_NE(late.room["hand"], nullptr);
  EXPECT_THAT(late.tell("word", {{"id", 1}, {"round", 1}, {"word", shared}}),
              says("message", "that round is over"));
}

TEST_F(Rooms, ARoundGoesOnAfterARestartWithTheTimeThatItHad) {
  Page& you = solo({{"board", board}});
  you.say("pines");
  wait(20s);
  clock.now += 5h;
  restart();
  you.connect(you.code);
  EXPECT_EQ(you.room["left_ms"], 160'000);
  EXPECT_EQ(you.room["hand"]["words"].at(0)["word"], "PINES");
}

TEST_F(Rooms, OneThatCannotBeOpenedIsKeptAndNamed) {
  storage.save({"BCDFG", "{}"}, 0, {}, 0ms);
  restart();
  EXPECT_THAT(notes, testing::ElementsAre(HasSubstr("BCDFG")));
  EXPECT_EQ(storage.rooms().size(), 1U);
}

TEST_F(Rooms, ADraggedWordScoresByItsOwnPath) {
  Page& you = solo({{"board", "TA/XT:TL"}, {"settings", {{"rules", "ruzzle"}}}});
  const auto drag = [&](const char* word, const char* path) {
    return you.tell("word", {{"id", 1}, {"round", 1}, {"word", word}, {"path", json::parse(path)}});
  };
  for (const char* const path :
       {"[[0,1],[1,0]]", "[[0,1],[0,1]]", "[[0,1],[5,5]]", "[[0,1]]", "[3]"})
    EXPECT_THAT(drag("at", path), says("message", "path"));
  EXPECT_EQ(drag("at", "[[0,1],[0,0]]")["points"], 2);
  EXPECT_EQ(you.say("tax")["points"], 12);
  restart();
  EXPECT_EQ(you.connect(you.code)["hand"]["words"][0]["points"], 2);
  EXPECT_EQ(you.tell("finish")["results"]["lists"][0]["points"], 14);

  EXPECT_TRUE(solo({{"settings", {{"rules", "ruzzle"}}}}).room["hand"]["bonuses"].is_array());
  EXPECT_THAT(visitor().call("play", {{"board", "TA/XT:TL"}}), says("error", "letter values"));
}

TEST_F(Rooms, OnePassesOnWhenItsHostIsAwayAndClosesWhenAllAre) {
  Page& ann = host();
  Page& bob = guest(ann, "Bob");
  ann.disconnect();
  wait(9s);
  EXPECT_NE(bob.room["host"], bob.room["you"]);
  wait(1s);
  EXPECT_EQ(bob.room["host"], bob.room["you"]);

  start(bob);
  bob.tell("finish");
  bob.disconnect();
  wait(24h);
  EXPECT_EQ(bob.call("join", {{"code", bob.code}})["status"], 200);
  wait(1s);
  EXPECT_EQ(bob.connect(bob.code)["type"], "gone");
  EXPECT_TRUE(storage.rooms().empty());
}

TEST_F(Rooms, LeavingIsStoredBeforeItIsTold) {
  Page& you = solo();
  std::size_t stored = 1;
  you.when_closed = [&] { stored = storage.rooms().size(); };
  EXPECT_EQ(you.tell("leave")["type"], "gone");
  EXPECT_EQ(stored, 0U);
}

TEST_F(Rooms, APaperGameIsSettledWithReasons) {
  const json players{{{"name", "Ann"}, {"words", "1. pines\n2. Pins, dates"}},
                     {{"name", "Bob"}, {"words", "pins"}}};
  const json lists = visitor().call("paper", {{"board", board}, {"players", players}})["lists"];
  json verdicts;
  for (const json& word : lists[0]["words"]) verdicts.push_back(word["verdict"]);
  EXPECT_EQ(verdicts, json({"valid", "shared", "not-adjacent"}));
  EXPECT_EQ(json({lists[0]["points"], lists[1]["points"]}), json({2, 0}));
}

TEST_F(Rooms, AVisitCountsAfterARestart) {
  Page& you = solo({{"board", board}, {"settings", {{"seconds", 0}}}});
  wait(23h);
  restart();
  wait(23h);
  EXPECT_EQ(you.connect(you.code)["phase"], "playing");
}

TEST_F(Rooms, ARoundThatRanOutUnseenIsDatedByItsBell) {
  Page& you = solo({{"board", board}});
  const std::int64_t start = clock.unix_time();
  you.say("pines");
  wait(5h);
  EXPECT_EQ(you.call("history")["games"][0]["ended_at"], start + 180);
}

}  // namespace
}  // namespace boggle::test
