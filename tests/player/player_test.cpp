#include "support/samples.hpp"

#include <boggle/dice.hpp>
#include <boggle/player.hpp>

#include <gmock/gmock.h>

namespace boggle::test {
namespace {

using namespace std::chrono_literals;

TEST(Players, FindEveryWordWhateverTheTilesAndRules) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Board board =
        random_board(random, {between(random, 1, 3), 3}, random_tiles(random, false));
    const Dictionary words = Dictionary::of(random_words(random, board, 60, 7));
    const Rules rules = random_rules(random);
    for (const std::string_view name : builtin_player_names()) {
      const auto player = make_player(name);
      const LocalMatch::Result result = LocalMatch(*player, words, rules).play(board, 1h);
      ASSERT_EQ(result.found, result.possible) << name << " on " << to_string(board);
      ASSERT_THAT(result.illegal, testing::IsEmpty());
    }
  }
}

TEST(Players, StopAtTheDeadline) {
  // Take one would need longer than the universe has for this.
  const Board board = Dice::by_frequency({300, 300}).shake(1);
  const Dictionary words = Dictionary::parse("cat dog zzzzzzzzzzzz");
  for (const std::string_view name : builtin_player_names()) {
    const auto player = make_player(name);
    const LocalMatch::Result result = LocalMatch(*player, words).play(board, 0s);
    EXPECT_EQ(result.found.words, 0) << name;
    EXPECT_EQ(result.possible.words, 2);
  }
}

class Listener final : public Master {
public:
  const Board& board() const override { return board_; }
  const Deadline& deadline() const override { return deadline_; }
  void add(std::string_view word) override { heard.emplace_back(word); }

  std::vector<std::string> heard;

private:
  Board board_ = parse_board("cat/res");
  Deadline deadline_;
};

TEST(Players, TheChampionGivesItsBestWordsFirst) {
  const auto champion = make_player("champion");
  champion->set_words(std::vector<std::string>{"CARET", "CARETS", "CAT"});
  Listener master;
  champion->play(master);
  EXPECT_THAT(master.heard, testing::ElementsAre("CARETS", "CARET", "CAT"));
}

}  // namespace
}  // namespace boggle::test
