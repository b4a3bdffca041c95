#include "dictionary/editing.hpp"
#include "dictionary/offensive.hpp"
#include "dictionary/pack.hpp"
#include "os/file.hpp"
#include "support/folder.hpp"
#include "support/samples.hpp"

#include <boggle/builtin.hpp>
#include <boggle/dictionary.hpp>

#include <gmock/gmock.h>

#include <set>

namespace boggle::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string words_of(const Dictionary& dictionary) {
  std::string words;
  dictionary.for_each(
      [&](std::string_view word, int) { words.append(words.empty() ? "" : " ").append(word); });
  return words;
}

std::string words_in(std::string_view text, const WordListOptions& options = {}) {
  return words_of(Dictionary::parse(text, options));
}

Notes notes_on_list(std::string_view text) {
  Notes notes;
  Dictionary::parse(text, {}, &notes);
  return notes;
}

TEST(Dictionary, AnswersForWordsAndPrefixes) {
  const Dictionary words = Dictionary::parse("cat catch dog");
  EXPECT_TRUE(words.contains("Cat"));
  for (const char* const other : {"ca", "cats", "", "c-t", "кот"})
    EXPECT_FALSE(words.contains(other)) << other;
  for (const char* const prefix : {"", "catc", "catch"})
    EXPECT_TRUE(words.has_prefix(prefix)) << prefix;
  EXPECT_FALSE(words.has_prefix("catcha"));

  const auto ca = words.cursor().step(U"CA");
  ASSERT_TRUE(ca);
  EXPECT_FALSE(ca->is_word());
  EXPECT_TRUE(ca->step(U'T')->is_word());
  EXPECT_FALSE(ca->step(U'G'));
  EXPECT_TRUE(words.cursor().step("CAT").value().is_word());
}

TEST(Dictionary, ASubsetKeepsTheNotices) {
  const Dictionary few =
      builtin_dictionary().subset([](std::string_view word, int) { return word == "CAT"; });
  EXPECT_THAT(few.notices(), testing::HasSubstr("Copyright"));
}

TEST(Dictionary, TakesNoDefinitionForAWord) {
  for (const char* const text :
       {"cat: a small pet\ndog: a loyal pet", "cat - a small pet\ndog - a loyal pet",
        R"([{"word": "cat", "meaning": "pet"}, {"word": "dog", "meaning": "pet"}])"})
    EXPECT_EQ(words_in(text), "CAT DOG") << text;
}

TEST(Dictionary, TakesNoHeadingForAWord) {
  for (const char* const text :
       {"count,word\n5,bar\n9,tree\n2,neat", "Details,Values\nword,count\nbar,5\ntree,9\nneat,2"})
    EXPECT_EQ(words_in(text), "BAR NEAT TREE") << text;
  EXPECT_EQ(words_in("CAT a pet\nWORD a unit\nDOG a pet"), "CAT DOG WORD");
}

TEST(Dictionary, HoldsExactlyItsWordsInAnyOrderAndOnceCompiled) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    Random random(seed);
    const Board source = random_board(random, {20, 20}, random_tiles(random, true));
    const auto words = random_words(random, source, seed % 2 == 0 ? 3000 : 3 + seed, 8);
    const std::set<std::string> expected(words.begin(), words.end());
    const Folder folder;
    Dictionary::of(words).save(folder.path("words.dict"));
    const Dictionary dictionary = Dictionary::load(folder.path("words.dict"));
    std::vector<std::string> held;
    dictionary.for_each([&](std::string_view word, int) { held.emplace_back(word); });
    ASSERT_THAT(held, testing::ElementsAreArray(expected));
    ASSERT_EQ(dictionary.size(), expected.size());
  }
}

TEST(Dictionary, KeepsTrueSpellings) {
  const Dictionary words = Dictionary::parse("côté cote co\u0302te côte chat", {Language::french});
  EXPECT_EQ(words.size(), 2U);
  EXPECT_THAT(words.spellings("COTE"), ElementsAre("cote", "côte", "côté"));
  EXPECT_THAT(words.spellings("CHAT"), IsEmpty());
}

TEST(WordList, ManyLayoutsAreOneList) {
  for (
      const char* const text :
      {"dog\ncat\nape\ncat",
       "APE\r\nCAT \r\n\r\nDOG",
       "Ape\nCat\nDog",
       "ape cat dog",
       "ape, cat;dog",
       "# animals\nape\ncat\ndog\npet shop",
       "\"ape\",,\n\"cat\",,\n\"dog\",,\n,,",
       "'ape'\n'cat'\n'dog'",
       "ape\t9\ncat\t8\ndog\t7",
       "ape 9\ncat 8\ndog 7",
       "   9 ape\n   8 cat\n   7 dog",
       "word,count\nape,9\ncat,8\ndog,7",
       ",word\n0,ape\n1,cat\n2,dog",
       "Word;Meaning\nape;a primate\ncat;a pet\ndog;a friend",
       "ape,\"big, hairy\"\ncat,small\ndog,\"loyal, loud, wet\"",
       "APE a primate\nCAT a pet, small\nDOG a friend",
       "3\nape/SM\ncat/S\ndog",
       R"(["ape","c\u0061t","dog","pet shop"])",
       "[\n 'ape',\n 'cat',\n 'dog'\n]",
       R"({"words": ["ape", "cat", "dog"]})",
       R"({"ape": 1, "cat": 1, "dog": 1})",
       R"([{"word": "ape", "note": "a 5\" nail"}, {"word": "cat"}, {"word": "dog"}])",
       R"(['ape', 'it\'s', "c\u0061t", 'dog',])",
       R"({"ape": ["a primate"], "cat": ["a pet", "puss"], "dog": []})",
       R"({"name": "mine", "version": 2, "words": ["ape", "cat", "dog"]})",
       R"({"source": "me", "words": {"ape": 3, "cat": 2, "dog": 1}})",
       R"({"a": ["ape"], "c": ["cat"], "d": ["dog"]})",
       R"({"3": ["ape", "cat", "dog"], "4": []})",
       R"([["ape", 3], ["cat", 2], ["dog", 1]])",
       R"([{"term": "ape", "pos": "noun"}, {"term": "cat", "pos": "noun"}, {"term": "dog"}])",
       R"([{"note": "“big”, hairy", "word": "ape"}, {"word": "cat", "see": ["puss"]}, {"word": "dog"}])",
       "{\"word\":\"ape\",\"pos\":\"noun\"}\r\n{\"word\":\"cat\"}\r\n\r\n{\"word\":\"dog\"}\r\n",
       "// it's\n'use strict';\nconst w = ['ape', /* \"emu\" */ 'cat',\n`dog`];\nexports = w;",
       R"({"title": "mine", "words": [{"text": "ape"}, {"text": "cat"}, {"text": "dog"}]})",
       R"({"a": {"ape": 1, "cat": 1}, "d": {"dog": 1}})",
       R"({"wild": ["ape"], "tame": ["cat", "dog"]})",
       R"({"language": "en", "count": 3, "list": ["ape", "cat", "dog"]})",
       R"({"data": {"words": ["ape", "cat", "dog"]}, "status": "ok"})",
       R"({"ape": {"pos": "n", "is": "big"}, "cat": {"pos": "n", "is": "small"}, "dog": {"pos": "n"}})",
       "W = \"ape cat dog\".split()\nprint(\"count\")\nprint(\"done\")",
       "ape\tNOUN\ncat\tDET\ndog\tADP",
       "mot;fréquence\nape;12,5\ncat;10,2\ndog;1,5",
       "export const words: readonly string[] = [\n  \"ape\",\n  \"cat\",\n  \"dog\",\n] as const;",
       "export default new Set(['ape', 'cat', 'dog']);",
       "let all = [{word: 'ape', pos: 'noun'}, {word: 'cat'}, {word: 'dog'}]",
       "\"\"\"My words.\"\"\"\nWORDS = (\n 'ape',  # it's big\n 'cat',\n 'dog',\n)",
       "const words = `ape\ncat\ndog`.split('\\n');",
       "words = \"ape cat dog\".split()",
       "APE#\nCAT+\nDOG$",
       "APE#\ta primate [n -S]\nCAT\ta pet\nDOG+\ta friend",
       "cgjnrt\tAPE\tdrsx\ns#\tCAT#\tes\n\tDOG\tesy",
       "AEP\tAPE\nACT\t·CAT\nDGO\tDOG·",
       "APE\nCAT cat\nDOG",
       "APE <ape=v> [v]\nCAT <cat=n> [n]\nDOG",
       "3\nape po:noun\ncat/S po:noun\ndog\tpo:noun",
       "ape, cat, dog\ncat, ape, cat",
       "ape\ncat\ndog\ncat's\nParis\ne-mail\nno.\nb52"})
    EXPECT_EQ(words_in(text), "APE CAT DOG") << text;
}

TEST(WordList, IsNotMisledByItsOwnWords) {
  EXPECT_EQ(words_in(R"({"cat": "a pet", "dog": "a pet", "word": "term"})"), "CAT DOG WORD");
  EXPECT_EQ(words_in("act\tVERB\nan\tDET\nat\tADP\nbe\tAUX\n"), "ACT AN AT BE");
}

TEST(WordList, KeepsNamesOnRequestAndInGerman) {
  EXPECT_EQ(words_in("Émile\nami\nmer"), "AMI MER");
  EXPECT_EQ(words_in("Émile\nami\nmer", {.keep_capitalized = true}), "AMI EMILE MER");
  EXPECT_EQ(words_in("Bär\naber\nbar", {Language::german}), "ABER BAER BAR");
  EXPECT_EQ(words_in("Bär\naber\nbar\nSPD\nkHz", {Language::german}), "ABER BAER BAR");
  EXPECT_EQ(words_in("BAER Bär\nABER\nBAR bar Bar", {Language::german}), "ABER BAER BAR");
  EXPECT_EQ(words_in("word\ncat"), "CAT WORD");
  EXPECT_EQ(words_in("word\t9\ncat\t8"), "CAT WORD");
}

TEST(WordList, EachLanguageFoldsItsOwnWay) {
  for (const auto& [code, text, words] :
       std::vector<std::tuple<std::string, std::string, std::string>>{
           {"sv", "hål hal häl idé müsli", "HAL HÄL HÅL IDE MUSLI"},
           {"fi", "sää šakki", "SAKKI SÄÄ"},
           {"da", "år æg øl café", "CAFE ÅR ÆG ØL"},
           {"no", "på fôr", "FOR PÅ"},
           {"pl", "łąka laka żółć", "LAKA ŁĄKA ŻÓŁĆ"},
           {"cs", "řeč dům být", "BÝT DŮM ŘEČ"},
           {"hu", "őr ör tű", "TŰ ÖR ŐR"},
           {"uk", "їжа ґа й", "ЇЖА Й ҐА"},
           {"tr", "kir kır kâr millî", "KAR KIR KİR MİLLİ"},
           {"pt", "irmã maçã", "IRMA MACA"},
           {"ca", "cel·la braç ceŀles pàl", "BRAÇ CELLA CELLES PAL"},
           {"el", "νερό λόγος ταΐζω", "ΛΟΓΟΣ ΝΕΡΟ ΤΑΙΖΩ"},
           {"he", "\u05e9\u05c1\u05b8\u05dc\u05d5\u05b9\u05dd", "\u05e9\u05dc\u05d5\u05de"},
           {"ru", "мёд мой за\u0301мок", "ЗАМОК МЕД МОЙ"}}) {
    const Language language = language_of(code);
    EXPECT_EQ(words_in(text, {language}), words) << code;
    EXPECT_EQ(words_in(words, {language}), words) << code;

    const Folder folder;
    Dictionary::parse(text, {language}).save(folder.path("words.dict"));
    EXPECT_EQ(words_of(Dictionary::load(folder.path("words.dict"))), words) << code;
  }
}

TEST(WordList, StoredLanguageNumbersKeepTheirMeaning) {
  std::string codes;
  for (int number = 0; number < 20; ++number) codes += code_of(static_cast<Language>(number));
  EXPECT_EQ(codes, "endefresitnlsvfidanoplcshuuktrptcaelheru");
}

TEST(WordList, SaysWhatItSkipped) {
  EXPECT_THAT(notes_on_list("cat\ndog\n"), IsEmpty());
  EXPECT_THAT(
      notes_on_list("cat\ndog\nape\nParis\nit's\nb\x1b\npet shop"),
      ElementsAre(AllOf(HasSubstr("1 capitalised name (\"Paris\")"),
                        HasSubstr("2 entries that are not all letters"), HasSubstr("1 phrase"))));
  EXPECT_THAT(notes_on_list("2\ncat/S\ndog/S"), ElementsAre(HasSubstr("inflections")));
  EXPECT_THAT(notes_on_list("hal\nhål\nhäl"), ElementsAre(HasSubstr("give its language")));
  EXPECT_THAT(notes_on_list("cat\ncafé"), IsEmpty());
  EXPECT_THAT(notes_on_list("cat,dog\nape,emu"), ElementsAre(HasSubstr("first column")));
}

TEST(WordList, RefusesPastItsLimits) {
  EXPECT_THAT(error_of([] { Dictionary::parse("1\n2\n"); }), HasSubstr("no words"));
  EXPECT_THAT(error_of([] { Dictionary::parse("cat\n" + std::string(256, 'a')); }),
              AllOf(HasSubstr("line 2"), HasSubstr("255 letters")));
  const std::string letters64 =
      "abcdefghijklmnopqrstuvwxyz абвгдежзийклмнопрстуфхцчшщъыьэюя αβγδεζ";
  EXPECT_TRUE(Dictionary::parse(letters64).contains("αβγδεζ"));
  EXPECT_EQ(Dictionary::parse(letters64 + ' ' + letters64 + " ηα").size(), 3U);
  EXPECT_THAT(notes_on_list(letters64 + ' ' + letters64 + " ηα"),
              ElementsAre(HasSubstr("1 word with a rare letter")));
  EXPECT_THAT(error_of([] {
                Dictionary::of(std::vector<std::string>{
                    "abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяαβγδεζη"});
              }),
              HasSubstr("64 different letters"));
}

TEST(WordList, RarityComesFromCountsOrElseLength) {
  const Dictionary plain = Dictionary::parse("zax\nunderstanding");
  EXPECT_LT(plain.rarity("zax"), plain.rarity("understanding"));
  EXPECT_EQ(plain.rarity("za"), std::nullopt);

  std::string text = "zax\t1\nunderstanding\t900,000\n";
  for (int i = 0; i < 26 * 26 * 26; ++i)
    text += std::string{'q', static_cast<char>('a' + i % 26), static_cast<char>('a' + i / 26 % 26),
                        static_cast<char>('a' + i / 676)} +
            '\t' + std::to_string(i + 2) + '\n';
  const Dictionary with_counts = Dictionary::parse(text);
  EXPECT_EQ(with_counts.rarity("understanding"), 10);
  EXPECT_EQ(with_counts.rarity("zax"), 35);
  EXPECT_EQ(Dictionary::parse("word,rarity\nzax,70\nthe,10").rarity("zax"), 70);
}

TEST(WordPack, KeepsAllThatAListKnows) {
  const Dictionary words =
      Dictionary::parse("word,rarity\ncôté,20\ncote,30\nchat,10\nchats,70", {Language::french});
  const std::string sample(
      InputFile(BOGGLE_SOURCE_DIR "/tests/samples/words-1.pack").map(1000).bytes);
  EXPECT_EQ(pack(words), sample);
  const Dictionary again = unpack(sample);
  EXPECT_EQ(words_of(again), "CHAT CHATS COTE");
  EXPECT_EQ(again.rarity("chats"), 70);
  EXPECT_THAT(again.spellings("COTE"), ElementsAre("cote", "côté"));
  EXPECT_EQ(words_of(with_accents(again)), "CHAT CHATS COTE CÔTÉ");
  for (std::size_t size = 0; size + 1 < sample.size(); ++size)
    EXPECT_THROW(unpack(sample.substr(0, size)), Error) << size;
}

TEST(Dictionary, KeepsEachSpellingThroughEveryForm) {
  const auto check = [](const char* list, Language language, const char* word,
                        const std::vector<std::string>& spellings) {
    const Dictionary words = Dictionary::parse(list, {language, false, true});
    for (const Dictionary& form :
         {words, unpack(pack(words)), words.common_words(), censored(words)})
      EXPECT_EQ(form.spellings(word), spellings) << word;
  };
  check("Maße Masse maße mass", Language::german, "MASSE", {"Masse", "Maße", "maße"});
  check("Maße Masse maße mass", Language::german, "MASS", {});
  check("col·la colla", Language::catalan, "COLLA", {"colla", "col·la"});
  check("ένας ΕΝΑΣ", Language::greek, "ΕΝΑΣ", {"ΕΝΑΣ", "ένας"});
  check("kâğıt", Language::turkish, "KAĞIT", {"kâğıt"});
}

TEST(OffensiveWords, RemovesJustTheWordsThatItContains) {
  for (const Dictionary& list :
       {builtin_dictionary(), Dictionary::parse("enculé enculée école", {Language::french, true}),
        Dictionary::parse("ppierdolić skurczyć wskurwić pierdoła pies", {Language::polish})}) {
    const OffensiveWords offensive(list.folding());
    const Dictionary kept = censored(list);
    const OffensiveWords sensitive(list.folding(), OffensiveWords::Tier::sensitive);
    std::size_t count = 0;
    list.for_each([&](std::string_view word, int) {
      const auto cursor = kept.cursor().step(word);
      ASSERT_NE(cursor && cursor->is_word(), offensive.contains(word)) << word;
      ASSERT_EQ(kept.rarity(word) == sensitive_rarity,
                sensitive.contains(word) && !offensive.contains(word))
          << word;
      count += offensive.contains(word) ? 0U : 1U;
    });
    EXPECT_EQ(kept.size(), count);
    EXPECT_LT(count, list.size());
  }
}

TEST(Builtin, IsScowlWithRaritiesAndNotices) {
  const Dictionary& words = builtin_dictionary();
  EXPECT_NEAR(static_cast<double>(words.size()), 255'000, 10'000);
  for (const char* const word : {"color", "colour", "cafe"})
    EXPECT_TRUE(words.contains(word)) << word;
  for (const char* const other : {"london", "khz", "cats'"})
    EXPECT_FALSE(words.contains(other)) << other;
  EXPECT_EQ(words.rarity("the"), 10);
  EXPECT_GE(words.rarity("zax"), 70);
  EXPECT_THAT(std::string(words.notices()), HasSubstr("J Ross Beresford"));
}

}  // namespace
}  // namespace boggle::test
