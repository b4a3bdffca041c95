#include "support/samples.hpp"

#include <boggle/dice.hpp>
#include <boggle/notation.hpp>

#include <gmock/gmock.h>

namespace boggle::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string read(std::string_view text, const Notation& notation = {}) {
  try {
    return to_string(parse_board(text, notation));
  } catch (const Error& error) {
    return error.what();
  }
}

Notes notes_on(std::string_view text) {
  Notes notes;
  parse_board(text, {}, &notes);
  return notes;
}

TEST(Notation, ManyFormsAreOneBoard) {
  for (const char* const text :
       {"CAT XQS OIE",
        "cat / xqs / oie",
        "catxqsoie",
        "C A T X Qu S O I E",
        "CAT/XQuS/OIE/",
        "cat\r\nxqs\r\noie\r\n",
        "cat\rxqs\roie",
        "\n\ncat\n\nxqs\n\noie\n\n",
        "cat\nxqus\noie",
        "3 3\nC A T\nX Qu S\nO I E",
        "3 3\nC A T X Qu S O I E",
        "3x3\ncat\nxqs\noie",
        "3 3\nC\nA\nT\nX\nQu\nS\nO\nI\nE",
        "3,3,\nC,A,T\nX,Qu,S\nO,I,E",
        ";;;;\n;C;A;T;\n;X;Q;S;\n;O;I;E;\n;;;;",
        "cat,,\nxqs,,\noie,,",
        "\tC\tA\tT\n\tX\tQ\tS\n\tO\tI\tE",
        "\"C\", \"A\", \"T\"\n\"X\", \"Qu\", \"S\"\n\"O\", \"I\", \"E\"",
        "sep=;\nC;A;T\nX;Q;S\nO;I;E",
        "| | | |\n|:-:|---|---|\n| C | A | T |\n| X | Qu | S |\n| O | I | E |",
        "```\ncat\nxqs\noie\n```",
        "+-+-+-+\n|C|A|T|\n+-+-+-+\n|X|Q|S|\n|O|I|E|\n+-+-+-+",
        R"([["c","a","t"],["x","qu","s"],["o","i","\u0065"]])",
        "```json\n[['c','a','t'],['x','qu','s'],['o','i','e']]\n```\n",
        "['cat', 'xqs', 'oie']",
        "[['c' 'a' 't']\n ['x' 'qu' 's']\n ['o' 'i' 'e']]",
        "(('c', 'a', 't'), ('x', 'q', 's'), ('o', 'i', 'e'));",
        "[[C, A, T], [X, Qu, S], [O, I, E]]",
        "board = [\n  ['C', 'A', 'T'],\n  ['X', 'Qu', 'S'],\n  ['O', 'I', 'E'],\n]",
        R"({"board": ["c a t", "x q s", "o i e"], "count": 3})",
        "[C, A, T]\n[X, Qu, S]\n[O, I, E]",
        "\ufeffC\u00a0A\u2003T\nX\u200b Q S\n“O” I É",
        "ＣＡＴ/xqs/oie",
        "# the 3rd board\ncat\nxqs\noie",
        "Sunday's board:\nsecond try\n\ncat\nxqs\noie",
        "Game,,\n,,\nC,A,T\nX,Q,S\nO,I,E"})
    EXPECT_EQ(read(text), "CAT/XQuS/OIE") << text;
}

TEST(Notation, QuIsTwoTilesWhereThatFits) {
  EXPECT_EQ(read("quit"), "QuU/IT");
  EXPECT_EQ(read("quite"), "QuI/TE");
  EXPECT_EQ(read("qui/te"), "QuI/TE");
  EXPECT_EQ(read("QuI/QuT"), "QuI/QuT");
  EXPECT_EQ(read("qu qu qu qu"), "QuQu/QuQu");
  EXPECT_EQ(read("qui/quit/abc"), "QuUI/QuIT/ABC");
  EXPECT_EQ(read("quit", {.plain_q = true}), "[Q]U/IT");
  EXPECT_EQ(read("QuQ/IT", {{Language::french}}), "Qu[Q]/IT");
  EXPECT_THAT(read("quite", {.plain_q = true}), HasSubstr("5 tiles"));
}

TEST(Notation, ReadsEachKindOfTile) {
  EXPECT_EQ(read("[th].#/?[q][ing]"), "[Th]../?[Q][Ing]");
  EXPECT_EQ(read("A NY/# S"), "A[Ny]/.S");
  EXPECT_EQ(read("A NY # S"), "A[Ny]/.S");
  EXPECT_EQ(read("C,A,\n,TH,\n,,S"), "CA./.[Th]./..S");
  EXPECT_EQ(read(R"([["ing", "a", null], ["", "[th]", "s"]])"), "[Ing]A./.[Th]S");
  EXPECT_EQ(read("[['a', None], ['b', 'c']]"), "A./BC");
  EXPECT_EQ(read("# A\nB #"), ".A/B.");
  EXPECT_EQ(read("bär/", {{Language::german}}), "B[Ae]R/");
  EXPECT_EQ(read("n\u0303o/ña", {{Language::spanish}}), "ÑO/ÑA");
  EXPECT_EQ(read("catxxs", {.size = Size{2, 3}}), "CAT/XXS");
  EXPECT_EQ(read("an er he in", {.size = Size{2, 2}}), "[An][Er]/[He][In]");
}

TEST(Notation, NamesTheCauseAndThePlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "no board"},
      {"abcd/efg/hijk", "row 2, \"efg\", has 3 tiles where 4"},
      {"\nabc\nefgh\nijkl", "line 2: row 1"},
      {"cats,,\nxqs,,\noie,,", "line 1"},
      {"abcdefghijklmno", "15 tiles do not make a square"},
      {"a b c d e", "5 tiles do not make a square"},
      {"ab\nc7", "line 2: in row 2, \"7\" is not a letter"},
      {"a\x1b/cd", R"("\x1b")"},
      {"a\xff/cd", "not UTF-8"},
      {"A ING B\nC D E", "brackets"},
      {"a[b/cd", "a [ needs"},
      {"[abcdefghi]/", "limit of 8 letters"},
      {"2 2\nA B\nC", "line 3"},
      {"2 3\nAB\nCD\nEF", "3 rows"},
      {"10001 2\nAB", "limit of 10,000"},
      {std::string(10'001, 'a') + '/', "limit of 10,000"},
      {"ca/ts\ndo/gs", "several boards"},
      {"ca\nts\n\ndo\ngs", "several boards"},
      {"2 2\nca\nts\n2 2\ndo\ngs", "several boards"},
      {"NEEA BART TIEN TREF\nPERS LATG SINE TERS", "one at a time"},
      {"neeabarttientref\nperslatgsineters", "a board of its own"},
      {R"([[["a"]],[["b"]]])", "several boards"},
      {R"([["a","b"],["c")", "cut short"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(read(text), HasSubstr(message)) << text;
  EXPECT_THAT(read("ca/tx/xs", {.size = Size{2, 3}}), HasSubstr("3 rows"));
}

TEST(Notation, SaysWhatItAssumed) {
  EXPECT_THAT(notes_on("ca/ts/xx"), IsEmpty());
  EXPECT_THAT(notes_on("quit"), ElementsAre(HasSubstr("two tiles")));
  EXPECT_THAT(notes_on("Day\ncat\nxqs\noie"), ElementsAre(HasSubstr("\"Day\" is a title")));
  EXPECT_THAT(notes_on("My first board\nca\nts"), ElementsAre(HasSubstr("skipped the title")));
  EXPECT_THAT(notes_on("C,A,\n,T,S"), ElementsAre("2 empty cells are holes"));
}

TEST(Notation, ReadsTheBoardsOfCourses) {
  EXPECT_EQ(read("2\n3\ncat\nxxs\n"), "CAT/XXS");
  EXPECT_EQ(read("2\n2\nc\na\nt\ns\n"), "CA/TS");
  EXPECT_EQ(read("2\nca\nts\n"), "CA/TS");
  EXPECT_EQ(read("Quiz time\nC,A,T\nX,S,E\n"), "CAT/XSE");
  EXPECT_THAT(notes_on("c\na\nt\ns"), ElementsAre(HasSubstr("one column")));
  for (const char* const text :
       {"T E/I S\nA B C", "A B C\nT,E/I,S", "A [E/I]/B C", "A RE- B/C D E", "-ING A\nB C"})
    EXPECT_THAT(read(text), HasSubstr("is not supported")) << text;
  EXPECT_THAT(read("a b/c d\ne f/g h"), HasSubstr("several boards"));
  EXPECT_EQ(to_string(Dice::parse("__/").shake(1)), "./");
}

TEST(Notation, TheRowAtFaultIsTheOneNamed) {
  EXPECT_THAT(read("Qu ite\narns\ndelo\nstap"), HasSubstr("in row 1"));
  EXPECT_THAT(read("ab cde\narnss\ndelos\nstaps\nabcde"), HasSubstr("in row 1"));
  EXPECT_THAT(read("quite / arnss / delo / stap"), HasSubstr("row 2"));
}

TEST(Notation, APrintedBoardReadsBack) {
  for (unsigned seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    const Board board = random_board(random, {between(random, 1, 6), between(random, 1, 6)},
                                     random_tiles(random, true));
    ASSERT_EQ(parse_board(to_string(board), {.plain_q = seed % 2 == 0}), board);
  }
}

TEST(Notation, KeepsTilesApartThatUnicodeWouldJoin) {
  const Notation notation{{Language::english, true}};
  for (const char* const text : {"i,\u0301/a,b", "\u1100,\u1161/a,b"}) {
    const Board board = parse_board(text, notation);
    EXPECT_EQ(board.size(), (Size{2, 2}));
    EXPECT_EQ(parse_board(to_string(board), notation), board);
  }
}

TEST(Notation, ReadsAPlainLineAsItDoesOneWithASpaceAfterIt) {
  const auto read = [](const std::string& text, bool plain_q) {
    std::string board;
    const std::string error =
        error_of([&] { board = to_string(parse_board(text, {.plain_q = plain_q})); });
    return board + error;
  };
  EXPECT_EQ(parse_board("Quabc/Qudef/Qughi/Qujkl").cols(), 5);
  for (unsigned seed = 0; seed < 4000; ++seed) {
    Random random(seed);
    constexpr std::array tiles{"A", "b", "A", "b", "Qu", "Qu", "Q", "q", "u", "U"};
    std::string text;
    for (int cell = 0; cell < 16; ++cell)
      text.append(cell % 4 == 0 && cell > 0 ? "/" : "")
          .append(tiles.at(random.index(5 + seed % 6)));
    ASSERT_EQ(read(text, seed % 7 == 0), read(text + ' ', seed % 7 == 0)) << text;
  }
}

}  // namespace
}  // namespace boggle::test
