// An editor's puzzles, and the words that a game never asks for.

#include "os/text_reader.hpp"
#include "rooms/rooms.hpp"

namespace boggle::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string sample_book() {
  return read_text(InputFile(BOGGLE_SOURCE_DIR "/tests/samples/puzzles-1.json"), {}, SIZE_MAX,
                   nullptr);
}

TEST_F(Rooms, ASensitiveWordCountsButIsNeverAskedForOrShown) {
  const json request{{"board", "ANUS/XXXT"}, {"opponent", "perfect"}};
  Page& you = solo(request);
  for (int hint = 0; hint < 20; ++hint) you.tell("hint");
  you.tell("finish");
  EXPECT_THAT(you.heard, testing::AllOf(HasSubstr("NUTS"), Not(HasSubstr("\"ANUS\""))));
  const json verdict = solo(request).say("anus");
  EXPECT_EQ(verdict["verdict"], "valid");
  EXPECT_EQ(verdict["common"], false);
}

TEST_F(Rooms, AnEditorsPuzzleIsPlayedFromItsDayOnAndByItsOwnWords) {
  const PuzzleBook book = parse_book(sample_book());
  api->publish(std::make_shared<PuzzleBook>(book));
  clock.date = book.puzzles[1].date;
  Page& you = visitor();
  EXPECT_EQ(you.call("puzzles")["puzzles"].size(), 2U);
  for (const char* const route : {"play", "answers"})
    EXPECT_THAT(you.call(route, {{"puzzle", true}, {"day", book.puzzles[2].date}}),
                says("error", "not come"));
  EXPECT_EQ(you.call("answers", {{"day", clock.date}})["status"], 403);
  EXPECT_EQ(you.call("answers", {{"day", book.puzzles[0].date}})["status"], 200);

  for (const std::size_t place : {0U, 1U}) {
    const Puzzle& puzzle = book.puzzles[place];
    const json request{{"puzzle", true}, {"day", puzzle.date}};
    you.connect(you.call("play", request).at("code"));
    EXPECT_EQ(you.say(puzzle.bonus.at(0).text)["hand"]["words"][0]["common"], false);
    // A game that has begun needs the file no more.
    restart();
    you.connect(you.code);
    api->publish(std::make_shared<PuzzleBook>(book));
    for (const PuzzleWord& word : puzzle.required) {
      EXPECT_EQ(you.room["phase"], "playing");
      you.say(word.text);
      wait(1s);
    }
    EXPECT_EQ(you.room["phase"], "results");
    EXPECT_EQ(you.call("play", request)["code"], you.code);
    EXPECT_EQ(you.call("puzzles")["puzzles"][1 - place]["found"], puzzle.required.size());
    EXPECT_EQ(you.call("history")["streak"], place) << "only on its own day";
  }
}

TEST(PuzzleBook, DamageIsNamed) {
  const std::string text = sample_book();
  const auto with = [&](const char* place, const json& value) {
    json changed = json::parse(text);
    changed[json::json_pointer(place)] = value;
    return changed.dump();
  };
  for (const auto& [damaged, cause] : std::vector<std::pair<std::string, std::string>>{
           {text.substr(0, text.size() / 2), "cut short"},
           {"{\n\"puzzles\": [,]}", "line 2"},
           {"[]", "no list"},
           {with("/version", 2), "newer"},
           {with("/puzzles/1/required/0", "zebra"), "puzzle 2: \"zebra\": "},
           {with("/puzzles/2/date", "2027-01-01"), "puzzle 3: an earlier puzzle has its date"},
           {with("/puzzles/0/date", "soon"), "not a date"},
           {with("/puzzles/0/board", 7), "\"board\" must be text"},
           {with("/puzzles/0", nullptr), "puzzle 1: "}})
    EXPECT_THAT([&its = damaged] { parse_book(its); },
                testing::ThrowsMessage<Error>(HasSubstr(cause)));
}

}  // namespace
}  // namespace boggle::test
