#pragma once

#include <array>
#include <string_view>

namespace boggle::referee {

/// A board on which one common mistake shows.
struct Trap {
  std::string_view name;
  std::string_view board;
  std::string_view words;  ///< Some are on the board; the others are what the mistake finds.
  std::string_view about;  ///< For a starter pack. A failure here may have any other cause.
};

inline constexpr std::array<Trap, 10> traps{{
    {"neighbours", "CXXD/XAOX/XGTX/WINE", "CAT DOG GOD DOT WINE WIG WING TOGA COD CAD",
     "A die touches up to eight others, diagonals too, and a word may start on any die."},
    {"qu", "QuITE/XZXZ/SXAT/XQuZX", "QUIT QUITE SQUAT QAT QUA",
     "The Qu die gives the two letters QU."},
    {"reused-die", "TOXZ/XZNX/ZEXZ/PXZS", "TON TONE TOO TOOT NOON PEP NONE TOT",
     "A word may use a die only once. Mark it before you go on, and unmark it as you come back."},
    {"wrapping", "ZXCA/TZXB/XZXZ/OXYL", "CAB CAT TAB LOX LAB COY",
     "Rows and columns do not wrap around: the last die of a row does not touch the first of any."},
    {"prefixes", "CART/XZSE/ZXZX/XZXZ", "CAR CART CARTS CARTE CARTES CARTEL CARTELS CARS",
     "A word can be the start of a longer one, so go on searching after you find it."},
    {"long-word", "UNCH/CARA/TERI/CITS", "UNCHARACTERISTIC CHAR",
     "A word can use every die on the board."},
    {"repeats", "EEEE/ESSE/ESSE/EEEE", "SEE SEES ESS ESSES",
     "A word with many paths counts once, and a letter may come again if it is on another die."},
    {"two-boards-in-a-row", "SEEX/ZXZX/XZXZ/ZCAB", "SEE CAB",
     "Start each board afresh: forget the words that you found and the dice that you marked."},
    {"one-row", "STRESSED/", "STRESSED DESSERTS TRESS REST",
     "A board need not be 4 by 4. Ask it for its rows and its columns."},
    {"five-by-five", "ZXZXZ/XZXZX/ZXZXW/XZXZI/ZXZEN", "WINE",
     "This board has too many paths to follow them all. Leave one as soon as it starts no word."},
}};

}  // namespace boggle::referee
