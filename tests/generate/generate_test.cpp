#include "support/folder.hpp"
#include "support/samples.hpp"

#include <boggle/builtin.hpp>
#include <boggle/hunter.hpp>
#include <boggle/roller.hpp>
#include <boggle/verdict.hpp>

#include <gmock/gmock.h>

#include <set>

namespace boggle::test {
namespace {

using testing::HasSubstr;

/// Whether each tile can be given a die of its own that has it.
bool can_roll(const Dice& dice, const Board& board) {
  const std::size_t count = board.tiles().size();
  std::vector<std::size_t> cell_of_die(count, count);
  std::vector<bool> is_tried;
  const std::function<bool(std::size_t)> place = [&](std::size_t cell) {
    for (std::size_t die = 0; die < count; ++die) {
      if (is_tried[die] || std::ranges::count(dice.faces(die), board.tiles()[cell]) == 0) continue;
      is_tried[die] = true;
      if (cell_of_die[die] != count && !place(cell_of_die[die])) continue;
      cell_of_die[die] = cell;
      return true;
    }
    return false;
  };
  for (std::size_t cell = 0; cell < count; ++cell) {
    is_tried.assign(count, false);
    if (!place(cell)) return false;
  }
  return true;
}

void expect_to_meet(const Constraints& wanted, const Board& board) {
  const Solution solution = Solver(builtin_dictionary()).solve(board);
  Totals totals;
  int longest = 0;
  for (const FoundWord& word : solution.words()) {
    if (wanted.common && !word.is_common()) continue;
    totals = {totals.words + 1, totals.points + word.points};
    longest = std::max(longest, word.letters);
  }
  EXPECT_EQ(totals.words, std::clamp(totals.words, wanted.words.least, wanted.words.most));
  EXPECT_EQ(totals.points, std::clamp(totals.points, wanted.points.least, wanted.points.most));
  EXPECT_GE(longest, wanted.longest);
  for (const std::string& word : wanted.include)
    EXPECT_EQ(judge(word, board, builtin_dictionary()).verdict, Verdict::valid);
}

TEST(Roller, GivesVariedRollableMatchesOnEveryKernel) {
  const std::vector<std::pair<std::string, Constraints>> orders{
      {"new", {.words = {300, 320}}},
      {"new", {.words = {800}}},
      {"classic", {.words = {0, 3}}},
      {"new", {.points = {777, 777}}},
      {"new", {.longest = 14}},
      {"new", {.words = {60}, .include = {"quiz", "happy"}, .common = true}},
      {"super", {.words = {0, 300}, .include = {"thinking"}}}};
  for (const auto& [name, wanted] : orders) {
    const Dice dice = Dice::named(name);
    Roller fast(dice, builtin_dictionary(), {}, wanted);
    std::set<std::string> different;
    for (std::uint64_t number = 0; number < 3; ++number) {
      const Roll roll = fast.roll(7, number);
      SCOPED_TRACE(to_string(roll.board));
      EXPECT_EQ(roll.shortfall, "");
      EXPECT_TRUE(can_roll(dice, roll.board));
      expect_to_meet(wanted, roll.board);
      different.insert(to_string(canonical(roll.board)));
    }
    EXPECT_EQ(different.size(), 3U);
    EXPECT_EQ(Roller(dice, builtin_dictionary(), {}, wanted, {"portable"}).roll(7, 2).board,
              fast.roll(7, 2).board);
  }
}

TEST(Roller, CountsEveryPathOfAWordAgainstDeadTiles) {
  const Dictionary words = Dictionary::parse("cat");
  const Constraints wanted{.no_dead_tiles = true};
  const Roll roll = Roller(Dice::parse("C X\nA X\nT X\nT Z"), words, {}, wanted).roll(1);
  EXPECT_TRUE(roll.is_match());
  EXPECT_EQ(std::ranges::count(to_string(roll.board), 'T'), 2);
  EXPECT_THAT(Roller(Dice::parse("C C\nA A\nT T\nZ Z"), words, {}, wanted).roll(1).shortfall,
              HasSubstr("1 dead tile"));
}

TEST(Roller, NeverPassesOffAMiss) {
  const Dictionary words = Dictionary::parse("cat act buff");
  // B and F share no die, but both Fs are on one.
  const Roll roll =
      Roller(Dice::named("new"), words, {}, {.words = {3}, .include = {"buff"}}).roll(1);
  EXPECT_THAT(roll.shortfall, testing::AllOf(HasSubstr("word"), HasSubstr("no BUFF")));
  EXPECT_THAT(error_of([&] { Roller(Dice::named("new"), words, {}, {.include = {"dog"}}); }),
              HasSubstr("not in the word list"));
  EXPECT_THAT(error_of([&] { Roller(Dice::named("new"), words, {}, {.points = {5, 4}}); }),
              HasSubstr("above the maximum"));
}

// Seeded boards are a promise, and so is the way to them.
TEST(Roller, GivesTheSameBoardsInEveryRelease) {
  const Dictionary words =
      Dictionary::parse("tea eat ate sea set net ten nest sent neat tease quiz");
  const auto rolled = [&](const Constraints& wanted) {
    return to_string(Roller(Dice::named("new"), words, {}, wanted).roll(1, 2).board);
  };
  EXPECT_EQ(rolled({.words = {3}}), "LLAT/IOEM/IKTG/OUSL");
  EXPECT_EQ(rolled({.words = {11}, .include = {"quiz"}}), "VTSU/GEAS/BNZE/MEQuI");
}

TEST(Generators, SayWhenTheyWereStopped) {
  const std::stop_source stop;
  stop.request_stop();
  const Deadline passed(stop.get_token());
  const Dice dice = Dice::by_frequency({2, 2});
  Roller roller(dice, builtin_dictionary(), {}, {.words = {0, 100}});
  EXPECT_TRUE(roller.roll(1).complete);
  const Roll cut = roller.roll(1, 0, passed);
  EXPECT_FALSE(cut.complete || cut.is_match());
  Hunter hunter(dice, builtin_dictionary());
  EXPECT_TRUE(hunter.run(1, 0).complete);
  EXPECT_FALSE(hunter.run(1, 0, passed).complete);
}

TEST(Hunter, FindsWhatTryingEveryBoardFinds) {
  const Dictionary words = Dictionary::parse("кот ток кто око коток отток окот ото тот кок");
  const Dice dice = Dice::by_frequency({2, 3}, words.alphabet());
  Solver solver(words);
  Totals most;
  for (unsigned number = 0; number < 729; ++number) {
    std::vector<Tile> tiles;
    for (unsigned rest = number; tiles.size() < 6; rest /= 3)
      tiles.push_back(dice.faces(0)[rest % 3]);
    const Totals totals = solver.score({{2, 3}, tiles, dice.tile_set()});
    most = {std::max(most.words, totals.words), std::max(most.points, totals.points)};
  }
  EXPECT_EQ(Hunter(dice, words).run(1, 0).best.totals.points, most.points);
  EXPECT_EQ(Hunter(dice, words, {}, Goal::words).run(1, 0).best.totals.words, most.words);
}

TEST(Hunter, RunsShareNothingAndKeepToTheDice) {
  const Dice dice = Dice::parse("A B C\nE F G\nI L M\nO P R\nS T N\nE D S", {.size = Size{2, 3}});
  Hunter used(dice, builtin_dictionary());
  used.run(5, 0);
  const ScoredBoard found = used.run(5, 1).best;
  EXPECT_EQ(
      found.board,
      Hunter(dice, builtin_dictionary(), {}, Goal::points, {"portable"}).run(5, 1).best.board);
  EXPECT_EQ(found.totals, Solver(builtin_dictionary()).score(found.board));
  EXPECT_TRUE(can_roll(dice, found.board));
}

TEST(Hunter, TurnedAndMirroredBoardsAreOne) {
  for (const char* const text : {"ab/cd", "ca/db", "dc/ba", "ac/bd"})
    EXPECT_EQ(to_string(canonical(parse_board(text))), "AB/CD");
  EXPECT_EQ(to_string(canonical(parse_board("fed/cba"))), "ABC/DEF");
}

}  // namespace
}  // namespace boggle::test
