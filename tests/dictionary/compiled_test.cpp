#include "dictionary/compiled.hpp"

#include "os/file.hpp"
#include "support/folder.hpp"
#include "support/samples.hpp"

#include <boggle/notation.hpp>
#include <boggle/solver.hpp>

#include <gmock/gmock.h>

namespace boggle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Compiled : public testing::Test {
protected:
  void SetUp() override { Dictionary::parse("Bär bar aber", {Language::german}).save(path); }

  std::string error_opening(std::string_view bytes) const {
    return error_of([&] { Dictionary::load(folder.write("bad.dict", bytes)); });
  }

  Folder folder;
  std::string path = folder.path("words.dict");
};

TEST_F(Compiled, KeepsAllThatTheListHad) {
  const Dictionary words = Dictionary::load(path);
  EXPECT_EQ(words.size(), 3U);
  EXPECT_EQ(words.folding(), Folding{Language::german});
  EXPECT_THAT(words.spellings("bär"), testing::ElementsAre("Bär"));
  EXPECT_EQ(words.rarity("bar"), 10);

  Dictionary::parse("abcdefghijklmnopqrstuvwxyz абвгдежзийклмн яма").save(path);
  EXPECT_EQ(Solver(Dictionary::load(path)).score(parse_board("ям/аx")).words, 1);
  // The file was replaced, not overwritten, so what was mapped before is still whole.
  EXPECT_TRUE(words.contains("aber"));
}

TEST_F(Compiled, OpensFromBytesAsAListDoes) {
  EXPECT_THAT(Dictionary::from_bytes(folder.read("words.dict")).spellings("baer"),
              testing::ElementsAre("Bär"));
  EXPECT_TRUE(Dictionary::from_bytes("\ufeffbär\r\nbar", {Language::german}).contains("baer"));
  EXPECT_THAT(error_of([&] { Dictionary::from_bytes(folder.read("words.dict") + 'x'); }),
              HasSubstr("damaged"));
  for (const std::string& bytes : {std::string("caf\xe9"), gzipped("cat"), utf16(u"cat")})
    EXPECT_THAT(error_of([&] { Dictionary::from_bytes(bytes); }), HasSubstr("UTF-8"));
}

TEST_F(Compiled, RefusesOptionsThatDisagree) {
  EXPECT_TRUE(Dictionary::load(path, {Language::german}).contains("bär"));
  EXPECT_THAT(error_of([&] { Dictionary::load(path, {Language::english}); }), HasSubstr("German"));
  EXPECT_THAT(error_of([&] { Dictionary::load(path, {.keep_accents = true}); }),
              HasSubstr("accents"));
}

TEST_F(Compiled, NoticesEveryCutAndEveryChangedByte) {
  const std::string image = folder.read("words.dict");
  for (std::size_t size = 1; size < image.size(); ++size)
    ASSERT_THAT(error_opening(image.substr(0, size)),
                AllOf(HasSubstr("bad.dict"), HasSubstr("cut short")));
  for (std::size_t at = 0; at < image.size(); ++at) {
    std::string changed = image;
    changed[at] ^= 0x10;
    ASSERT_THAT(error_opening(changed), HasSubstr("bad.dict")) << at;
  }
  EXPECT_THAT(error_opening(image + "x"), HasSubstr("damaged"));
}

TEST_F(Compiled, SaysWhenItIsFromANewerRelease) {
  std::string image = folder.read("words.dict");
  image[8] = 4;
  EXPECT_THAT(error_opening(image), HasSubstr("newer"));
}

TEST_F(Compiled, IsSafeToSearchWhateverItHoldsUnderAGoodChecksum) {
  const auto use = [](const std::string& bytes) {
    const Dictionary words = Dictionary::from_bytes(bytes);
    for (const Structure structure : structures) {
      const Solution solution = solver_on(structure, words).solve(parse_board("bar/re?"));
      for (const FoundWord& word : solution.words()) {
        EXPECT_LE(word.path.size(), 6U);
        for (const std::string& spelling : words.spellings(word.text))
          EXPECT_TRUE(words.folding()(spelling));
      }
    }
  };
  const std::string old(InputFile(BOGGLE_SOURCE_DIR "/tests/samples/words-1.dict").map(9999).bytes);
  for (const std::string& image : {folder.read("words.dict"), old}) {
    int refused = 0;
    for (std::size_t bit = std::size_t{8} * 24; bit < 8 * image.size(); ++bit) {
      std::string forged = image;
      forged[bit / 8] = static_cast<char>(forged[bit / 8] ^ 1 << bit % 8);
      compiled::seal(forged);
      refused += error_of([&] { use(forged); }) != "(no error)" ? 1 : 0;
    }
    EXPECT_GT(refused, 500);
  }
}

TEST_F(Compiled, LeavesNothingBehindWhenItCannotWrite) {
  const Dictionary words = Dictionary::load(path);
  EXPECT_THAT(error_of([&] { words.save(folder.path("missing/words.dict")); }),
              HasSubstr("cannot write"));
  EXPECT_THAT(error_of([&] { words.save(folder.path()); }), HasSubstr("not a regular file"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace boggle::test
