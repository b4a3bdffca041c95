// An editor's job: plan, edit and print.

#include "support/program.hpp"

namespace boggle::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class PuzzleCommand : public Program {
protected:
  Outcome plan(const std::string& text) {
    return run("boggle puzzle --seed 1 --json --themes -", text);
  }
  json first(const std::string& options) {
    return run("boggle puzzle --json " + options).json()["puzzles"][0];
  }

  static std::vector<std::string> words_of(const json& list) {
    std::vector<std::string> words;
    for (const json& entry : list) words.push_back(entry["word"]);
    return words;
  }
};

TEST_F(PuzzleCommand, WhatItSkipsOrChangesIsSaid) {
  for (const auto& [options, said] : std::initializer_list<std::pair<const char*, const char*>>{
           {"--theme winter --demote winter", "a theme is always required"},
           {"--theme winter --date 2027-01-01 --difficulty 1 --demote piano,amino",
            "rule out NIIO/PMAN/NGTI/SREW"},
           {"--block myblocklist", "there is no file"},
           {"--board ../..", "only holes"}})
    EXPECT_THAT(run(std::string("boggle puzzle --seed 7 ") + options).err, HasSubstr(said));
  EXPECT_THAT(plan("2027-01-01,catch22").err, HasSubstr("a theme has no digits"));
  EXPECT_EQ(plan("Dec 31,snow\nJan 1 2028,party").json()["puzzles"][0]["date"], "2027-12-31");
}

TEST_F(PuzzleCommand, AWordOutsideTheListKeepsItsAccents) {
  folder.write("more.txt", "zo\u00ebx\n");
  for (const char* const options : {"--theme zo\u00ebx", "--require more.txt"})
    EXPECT_THAT(first(std::string("--board zoex/amen ") + options).dump(), HasSubstr("ZO\u00cbX"))
        << options;
}

TEST_F(PuzzleCommand, ThemesComeFromAFileAsPeopleSaveIt) {
  const json clean = plan("halloween\nnewyork\n").json();
  EXPECT_EQ(clean["puzzles"][1]["theme"], "NEWYORK");
  for (const char* const text :
       {"\ufeffHalloween\r\n\r\n\"New York\",,\r\n",
        "Themes for October\n1. halloween\n2) new york",
        "Day,Theme,Notes\nSun,halloween,fun\nMon,new york,city", "My themes:\nHALLOWEEN\nnew york"})
    EXPECT_EQ(plan(text).json(), clean) << text;
  const Outcome refused = plan("halloween\ninternationalisation\n");
  EXPECT_EQ(refused.out, "");
  EXPECT_THAT(refused.err, AllOf(HasSubstr("internationalisation"), HasSubstr("2")));
}

TEST_F(PuzzleCommand, APlansDatesMayBeSpelledInAnyUsualWay) {
  const json clean =
      plan("date,theme,difficulty\n2027-12-31,party,1\n2028-01-01,,\n2028-01-02,snow,5\n").json();
  EXPECT_EQ(clean["puzzles"][1]["date"], "2028-01-01");
  EXPECT_EQ(clean["puzzles"][2]["difficulty"], 5);
  for (const char* const text :
       {"Winter plan;;\nLevel;Datum;Thema\neasy;31.12.2027;Party\n;1.1.28;\nHard;02.01.2028;Snow",
        "12/31/2027,party,1\n1/1/2028\n1/2/2028,snow,5",
        "31/12/27\tparty\t1\n01/01/28\t\t\n02/01/28\tsnow\t5",
        "\"Fri, Dec 31, 2027\",party,1\n1-Jan,,\nJanuary 2nd, 2028,snow,5",
        "Date,Theme,Difficulty\n2027-12-31 00:00:00,party,1.0\n46753,,\n20280102,snow,5.0"})
    EXPECT_EQ(plan(text).json(), clean) << text;
  const Outcome guessed = plan("3/1/2027\n3/2/2027\n3/3/2027\n");
  EXPECT_EQ(guessed.json()["puzzles"][1]["date"], "2027-03-02");
  EXPECT_THAT(guessed.err, HasSubstr("was read as 2027-03-01"));
  for (const auto& [text, cause] :
       {std::pair("3/1/2027,snow", "its day or its month first"),
        {"1-Nov,snow", "has no year"},
        {"2027-02-30,snow", "is not a date"},
        {"2027-01-01,snow,7", "from 1 to 5"},
        {"2027-01-01,snow\n2027-01-01,rain", "two puzzles have the date"}})
    EXPECT_THAT(plan(text).err, HasSubstr(cause));
}

TEST_F(PuzzleCommand, APuzzleGoesByItsOwnDate) {
  const json week =
      run("boggle puzzle --seed 1 --json --date 2027-03-01 --count 7").json()["puzzles"];
  const json edited = plan("2027-03-07,\n2027-03-02,pasta\n2027-03-03,\n").json()["puzzles"];
  EXPECT_EQ(edited[0], week[6]);
  EXPECT_NE(edited[1]["board"], week[1]["board"]);
  EXPECT_EQ(edited[2], week[2]);
}

TEST_F(PuzzleCommand, TheEditorsListsDecideTheWordsOfABoard) {
  const std::string board = "--board ANUS/LETR/APED/SINO ";
  const json plain = first(board);
  EXPECT_THAT(words_of(plain["required"]), AllOf(Contains("PLANT"), Not(Contains("ANUS"))));
  EXPECT_THAT(words_of(plain["bonus"]), Contains("ANUS"));
  for (const char* const form : {"", "--html", "--svg --pages both"})
    EXPECT_THAT(output("boggle puzzle " + board + form + " | grep -v ANUS/"),
                AllOf(HasSubstr("PLANT"), Not(HasSubstr("ANUS"))));

  folder.write("demote.txt", "# Too plain\r\nPlant\r\nlate\r\n");
  folder.write("empty.txt", "# Nothing yet\n");
  const json edited = first(board + "--demote demote.txt --block empty.txt --require anus");
  EXPECT_THAT(words_of(edited["required"]), AllOf(Contains("ANUS"), Not(Contains("PLANT"))));
  EXPECT_THAT(words_of(edited["bonus"]), Contains("PLANT"));
  for (const auto& [options, cause] :
       {std::pair(board + "--block pet", "PET, which is blocked"),
        {"--theme pirate --block rat", "without RAT"},
        {"--demote plant --require plant", "both demoted and required"},
        {"--demote missing.txt", "missing.txt"},
        {board + "--theme winter", "not on the board"},
        {"--shape .x./xxx/.x. --theme winter", "the board 5 tiles"}})
    EXPECT_THAT(run("boggle puzzle " + options).err, HasSubstr(cause));
}

TEST_F(PuzzleCommand, NamesAndEnglishWordsAreNotCommonInOtherLanguages) {
  const std::string german =
      output("boggle dict list --language de --rarities | awk '$2 <= 35 {printf \" %s \", $1}'");
  for (const char* const word : {" LESLIE ", " ROGER ", " THING ", " BREAK "})
    EXPECT_THAT(german, Not(HasSubstr(word)));
  for (const char* const word : {" HOTEL ", " KIND ", " STERN "})
    EXPECT_THAT(german, HasSubstr(word));
}

TEST_F(PuzzleCommand, SheetsAreInThePuzzlesLanguageOrFromATemplate) {
  const std::string sheets = "boggle puzzle --seed 1 --count 2 --date 1.3.2027 --title '<Tag>' ";
  EXPECT_THAT(output(sheets + "--language de --html --paper letter"),
              AllOf(HasSubstr("2. März 2027"), HasSubstr("Lösungen"), HasSubstr("&lt;Tag&gt;"),
                    HasSubstr("size: letter")));
  EXPECT_THAT(output(sheets + "--html --pages puzzles"), Not(HasSubstr("Answers")));
  EXPECT_EQ(output(sheets + "--template <(boggle puzzle --show-template)"),
            output(sheets + "--html"));
  folder.write("own.txt", "{{#puzzles}}“{{date}}” {{/puzzles}}\n");
  EXPECT_EQ(output(sheets + "--template own.txt"), "“2027-03-01” “2027-03-02” \n");
  folder.write("own.txt", "{{#puzzles}}");
  EXPECT_THAT(run(sheets + "--template own.txt").err,
              AllOf(HasSubstr("own.txt"), HasSubstr("puzzles")));
  EXPECT_EQ(
      output("for code in $(boggle dict languages | cut -c 1-2); do boggle puzzle --language $code "
             "--date 2027-12-31 --svg | grep -q 2027 || echo $code; done"),
      "");
}

}  // namespace
}  // namespace boggle::test
