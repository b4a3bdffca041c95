#include "support/program.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace boggle::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Terminal = Program;

TEST_F(Terminal, SolveEndsWithTheLongestWordsTheBoardAndTheTotals) {
  folder.write("w.txt", "tie quit quite");
  EXPECT_EQ(run_in_terminal("NO_COLOR=1 boggle solve qi/te --dict w.txt").out, R"(
3 letters  1 word, 1 point
  TIE

4 letters  1 word, 1 point
  QUIT

5 letters  1 word, 2 points
  QUITE

╭────────╮
│  Qu I  │
│  T  E  │
╰────────╯
3 words, 4 points
)");
}

TEST_F(Terminal, SolveFitsTheWidth) {
  for (const unsigned short width : std::array<unsigned short, 2>{40, 120}) {
    const std::string shown =
        run_in_terminal("NO_COLOR=1 boggle solve pers latg sine ters", width).out;
    std::size_t widest = 0;
    for (std::string_view rest = shown; !rest.empty();)
      widest = std::max(widest, display_width(take_until(rest, '\n')));
    EXPECT_LE(widest, width);
    EXPECT_GT(widest, width - 8U);
  }
}

TEST_F(Terminal, CheckDrawsThePath) {
  EXPECT_EQ(run_in_terminal("NO_COLOR=1 boggle check --board cax/tsx cats").out,
            R"(✓ CATS  valid: 1 point

    C → A   X
      ↙
    T → S   X

)");
}

TEST_F(Terminal, BestDrawsItsBoardAndListsOnlyTheOthers) {
  const std::string shown = run_in_terminal("boggle best --size 2x2 --runs 0..3 --top 2").out;
  EXPECT_THAT(shown, HasSubstr("Best found"));
  EXPECT_EQ(std::ranges::count(shown, '/'), 1);
}

TEST_F(Terminal, ColourIsOnlyForTerminalsThatWantIt) {
  EXPECT_THAT(run_in_terminal("boggle solve cats").out, HasSubstr("\x1b["));
  for (const char* const command :
       {"NO_COLOR=1 boggle solve cats", "TERM=dumb boggle solve cats", "boggle solve cats | cat"})
    EXPECT_THAT(run_in_terminal(command).out, Not(HasSubstr("\x1b"))) << command;
}

}  // namespace
}  // namespace boggle::test
