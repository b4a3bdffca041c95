// Lists in their own languages, and editing them.

#include "support/program.hpp"

namespace boggle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Sample {
  const char *code, *board, *word;
};

void PrintTo(const Sample& sample, std::ostream* out) { *out << sample.code; }

class InstalledList : public Program, public testing::WithParamInterface<Sample> {};

TEST_P(InstalledList, HasInflectionsAndKnowsWhatIsCommon) {
  const auto [code, board, word] = GetParam();
  const nlohmann::json solved =
      run(std::string("boggle solve --json --language ") + code + ' ' + board).json();
  const auto found = std::ranges::find(solved["words"], word,
                                       [](const nlohmann::json& entry) { return entry["word"]; });
  ASSERT_NE(found, solved["words"].end()) << solved;
  EXPECT_LE((*found)["rarity"], 35);
}

INSTANTIATE_TEST_SUITE_P(
    All, InstalledList,
    testing::Values(Sample{"de", "kindern/", "KINDERN"}, Sample{"fr", "quelles/", "QUELLES"},
                    Sample{"es", "hablamos/", "HABLAMOS"}, Sample{"it", "parliamo/", "PARLIAMO"},
                    Sample{"nl", "kinderen/", "KINDEREN"}, Sample{"sv", "frågorna/", "FRÅGORNA"},
                    Sample{"da", "børnene/", "BØRNENE"}, Sample{"no", "bøkene/", "BØKENE"},
                    Sample{"pl", "książki/", "KSIĄŻKI"}, Sample{"cs", "člověka/", "ČLOVĚKA"},
                    Sample{"hu", "emberek/", "EMBEREK"}, Sample{"uk", "людьми/", "ЛЮДЬМИ"},
                    Sample{"tr", "kişiler/", "KİŞİLER"}, Sample{"pt", "crianças/", "CRIANCAS"},
                    Sample{"ca", "cançons/", "CANÇONS"}, Sample{"el", "ανθρώπους/", "ΑΝΘΡΩΠΟΥΣ"},
                    Sample{"he", "\u05d9\u05dc\u05d3\u05d9\u05dd/",
                           "\u05d9\u05dc\u05d3\u05d9\u05de"},
                    Sample{"ru", "словами/", "СЛОВАМИ"}),
    testing::PrintToStringParamName());

TEST_F(Program, OnlyLanguagesWithWordsAreOffered) {
  EXPECT_THAT(run("BOGGLE_DICT_DIR=. boggle solve ab/er --language de").err,
              HasSubstr("no German word pack"));
  EXPECT_THAT(output("boggle dict languages"),
              AllOf(HasSubstr("ru.dict"), Not(HasSubstr("Finnish"))));
  EXPECT_EQ(output("BOGGLE_DICT_DIR=. boggle dict languages"), "en  English     built in\n");
  EXPECT_EQ(output("export BOGGLE_DICT_DIR=.; echo sää | boggle dict compile - --language fi -o "
                   "fi.dict; boggle solve sää/ --list --language fi"),
            "SÄÄ\n");
  EXPECT_EQ(run("boggle check --language de --board SPD/ spd").exit_code, 1);
}

TEST_F(Program, PlainRollsAreThoseOfEveryRelease) {
  const std::vector<std::pair<std::string, std::string>> boards{
      {"--language es", "POLT/SMAU/CBIC/BAER"},
      {"--language de --dict /usr/share/dict/ngerman --size 5x5", "FZFGT/REERN/EEECE/SDGES/RSEIN"},
      {"--language nl", "ODNE/ITGE/NRAE/GPIG"},
      {"--language de --size 5x5", "FZFGT/REERN/EEECE/SDGES/RSEIN"},
      {"--language fr --size 3x5", "RZMOE/RRCTC/NSTEA"},
      {"--language it --size 6x6", "NIOTAM/IESNZA/IORBEL/TNVAST/MUIRAT/IBPOSE"},
      {"--language fr --size 3x3 --keep-accents", "RÉN/[Q]HS/SCT"},
      {"--language de --size 3x3 --keep-capitalized", "FZF/GTR/EER"},
  };
  for (const auto& [options, board] : boards)
    EXPECT_EQ(output("boggle roll --seed 5 " + options), board + '\n') << options;
  EXPECT_EQ(output("BOGGLE_DICT_DIR=. boggle roll --seed 5 --language es"),
            output("boggle roll --seed 5 --language es"));
  const std::string order = "boggle roll --language es --seed 5 --min-words 40 --max-words 45";
  const int count = run(order + " | boggle solve --language es --json").json()["count"];
  EXPECT_THAT(count, AllOf(testing::Ge(40), testing::Le(45)));
}

TEST_F(Program, CompilingKeepsRarities) {
  output("boggle dict list | grep '^[A-C]' >many.txt");
  for (const std::string source : {"", "many.txt", "--language it"})
    output("boggle dict compile -o copy.dict " + source +
           "; cmp <(boggle dict list --rarities copy.dict) <(boggle dict list --rarities " +
           source + ")");
  output(
      "cmp <(boggle dict list --rarities many.txt | tail -n +2) <(boggle dict list --rarities | "
      "grep '^[A-C]')");
}

TEST_F(Program, ANamedEncodingReadsToTheLastLetter) {
  folder.write("he.txt", "\xe1\xe9\xfa");
  EXPECT_EQ(output("boggle dict list he.txt --encoding cp1255 --language he"), "בית\n");
  folder.write("ru.txt", "\n\xea\xee\xf2");
  EXPECT_EQ(output("boggle dict list ru.txt --encoding cp1251 --language ru"), "КОТ\n");
}

TEST_F(Program, HeadingsPickTheColumnOfFrequencies) {
  for (const std::string heading : {"word,rank", "word,length,count"}) {
    std::string rows = heading;
    for (int rank = 1; rank <= 5000; ++rank) {
      std::string word = std::to_string(rank);
      for (char& digit : word) digit = static_cast<char>(digit - '0' + 'a');
      rows += '\n' + word + ',' +
              (heading == "word,rank"
                   ? std::to_string(rank)
                   : std::to_string(word.size()) + ',' + std::to_string(9000 - rank));
    }
    folder.write("f.csv", rows);
    EXPECT_EQ(output("boggle dict list --rarities f.csv | grep -P '^(B|FAAA)\\t' | xargs"),
              "B 10 FAAA 20\n")
        << heading;
  }
}

TEST_F(Program, HunspellDecidesWhichFormsAreWords) {
  folder.write("xx.aff",
               "SET ISO8859-1\nFLAG long\nFORBIDDENWORD !!\nNEEDAFFIX ()\nONLYINCOMPOUND Oc\n"
               "SFX Pl Y 2\nSFX Pl 0 s [^l]\nSFX Pl l ux al\nSFX Fe Y 1\nSFX Fe 0 \xe9"
               "e/Pl .\n"
               "PFX Re Y 1\nPFX Re 0 re .\nPFX El Y 1\nPFX El 0 l' .\n");
  folder.write(
      "xx.dic",
      "7\r\ndans "
      "po:prep\r\ncheval/PlEl\r\nchant/()FeRe\r\nbal/Pl\r\nbaux/!!\r\nfrag/Oc\r\nParis\r\n");
  for (const std::string file : {"xx.dic", "xx.aff"})
    EXPECT_EQ(output("boggle dict list --language fr " + file + " | xargs"),
              "BAL CHANTEE CHANTEES CHEVAL CHEVAUX DANS RECHANT RECHANTEE RECHANTEES\n");
}

TEST_F(Program, EditingAListKeepsWhatItKnows) {
  folder.write("more.txt", "Zorb\r\ntref\r\n");
  folder.write("less.csv", "word,why\ncat,fur\nqqq,none\n");
  const std::string rarities = " | grep -wE '^(ZORB|TREF|CAT|DOG)' | xargs";
  output("boggle dict compile --add more.txt --remove less.csv -o my.dict; chmod 640 my.dict");
  const std::string tref =
      output("boggle dict list --rarities | grep -w TREF | xargs | tr -d '\\n'");
  EXPECT_EQ(output("boggle dict list my.dict --rarities" + rarities),
            "DOG 10 " + tref + " ZORB 80\n");
  EXPECT_THAT(output("boggle dict info my.dict --notices"), HasSubstr("Beresford"));
  output(
      "boggle dict list my.dict --rarities >my.tsv; boggle dict list my.tsv --rarities | cmp - "
      "my.tsv");

  for (const char* const frequencies :
       {"zorb 900\ntref 3\n", "zorb\nthe\ntref\n", R"({"zorb": 0.1, "tref": 0.2})"}) {
    folder.write("often.txt", frequencies);
    output("boggle dict compile my.dict --frequencies often.txt -o my.dict");
    EXPECT_EQ(output("boggle dict list my.dict --rarities" + rarities), "DOG 80 TREF 10 ZORB 10\n");
  }
  EXPECT_EQ(output("stat -c %a my.dict"), "640\n");
  EXPECT_THAT(run("boggle dict compile --add more.txt -o more.txt").err,
              HasSubstr("this command reads it"));
  EXPECT_THAT(run("printf 'a\\nb\\nc\\n' | boggle dict compile --frequencies - -o x.dict").err,
              HasSubstr("alphabetical"));
}

TEST_F(Program, ANamedEncodingServesEveryFileThatIsNotUnicode) {
  output(
      "printf 'кот\\nток\\nЕё\\n' | iconv -f utf-8 -t cp1251 >list.txt; "
      "printf 'ко\\nтл\\n' | tee utf8.txt | iconv -f utf-8 -t cp1251 >board.txt");
  for (const std::string board : {"board.txt", "utf8.txt", "ко/тл"})
    EXPECT_EQ(
        output("boggle solve --list --dict list.txt --keep-capitalized --encoding WINDOWS-1251 " +
               board),
        "КОТ\nТОК\n");
  EXPECT_THAT(run("boggle solve ко/тл --dict list.txt").err, HasSubstr("--encoding"));
  EXPECT_THAT(run("boggle solve ca/ts --encoding klingon").err, HasSubstr("iconv -l"));
}

TEST_F(Program, DiceThatDoNotSuitAListAreSaidTo) {
  output("printf '%s\\n' {prz,szcz,krz,wy,z}{y,ą,ę,o,a}{k,ch,wy,cz,ż} >pl.txt");
  EXPECT_THAT(run("boggle roll --dict pl.txt").err, HasSubstr("(--dice)"));
  const Outcome own =
      run("boggle roll --dict pl.txt --keep-accents --dice frequency --seed 1 --count 50");
  EXPECT_THAT(own.out, AllOf(HasSubstr("Ż"), Not(HasSubstr("T"))));
  EXPECT_EQ(own.err, "");
  EXPECT_EQ(run("boggle dict list | boggle roll --dict -").err, "");
}

TEST_F(Program, WhatIsPrintedReadsBackByEveryWayIn) {
  folder.write("dice.txt",
               "[An] [Er] Qu [Q] _ ?\n[Th] [In] i I . X\n[Aı] [Ai] Ç ß _ T\nT X T U _ [Ing]\n");
  folder.write("words.txt", "anther\nthin\n");
  for (const char* const options :
       {"--size 2x2", "--size 1x4 --language tr", "--size 4x1 --language de",
        "--size 2x2 --plain-q --keep-accents"})
    EXPECT_EQ(output(std::string("set -f; roll='") + options +
                     R"sh('; how="--dict words.txt ${roll#--size ???}"
      tiles() { boggle solve --json $how "$@" 2>/dev/null | cut -d'"' -f3- ; }
      boggle roll --dict words.txt --dice dice.txt --seed 3 --count 25 $roll >boards.txt
      boggle score $how boards.txt | cut -f1 | cmp - boards.txt || echo score
      while read -r board; do
        echo "$board" >one.txt
        expected=$(tiles <one.txt)
        [[ $expected && $(tiles "$board") == "$expected" && $(tiles -- "$board") == "$expected" &&
           $(tiles one.txt) == "$expected" && $(boggle score $how one.txt | tiles) == "$expected" ]] || echo "$board"
        boggle check $how --board "$board" thin >/dev/null 2>&1; (($? < 2)) || echo "check $board"
      done <boards.txt; true)sh"),
              "")
        << options;
}

TEST_F(Program, TheExitCodeTellsTheAnswerThoughNobodyReads) {
  const auto unread = [&](const std::string& command) {
    return output("(trap '' PIPE; sleep 0.2; " + command +
                  "; echo $? >code) 2>/dev/null | true; cat code");
  };
  EXPECT_EQ(unread("boggle check --board ca/ts dog"), "1\n");
  EXPECT_EQ(unread("printf 'ca/ts\\n1\\n' | boggle score"), "2\n");
  EXPECT_EQ(unread("boggle roll --count 1000000000000"), "0\n");
}

}  // namespace
}  // namespace boggle::test
