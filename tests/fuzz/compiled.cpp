// Random bytes would never pass the checksum, so the input is a list of changes to a sound file,
// which is then sealed again. What still opens must be safe to search. A forged index may spell
// other words than its trie, so the searches need agree only with an index built from the trie.

#include "support.hpp"

#include "dictionary/compiled.hpp"
#include "dictionary/index.hpp"

#include <boggle/notation.hpp>
#include <boggle/solver.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace boggle;
  static const std::array<std::string, 2> sound{
      compiled::serialize(Trie::of(Dictionary::parse("cat cats côte coté act quit tact"))),
      compiled::serialize(Trie::of(Dictionary::parse("cat абвгдежзийклмнопрстуфхцчшщъыьэюя кот")))};
  if (size == 0) return 0;

  std::string image = sound.at(data[0] & 1U);
  for (std::size_t at = 1; at + 3 <= size; at += 3)
    image[(std::size_t{data[at]} << 8 | data[at + 1]) % image.size()] =
        static_cast<char>(data[at + 2]);
  if ((data[0] & 2U) != 0) image.resize(image.size() * (data[0] >> 2U) / 62);
  compiled::seal(image);

  try {
    const Dictionary words = Trie::as_dictionary(compiled::open({image, nullptr}));
    words.for_each([&](std::string_view word, int /*rarity*/) {
      fuzz::require_printable(word);
      for (const std::string& spelling : words.spellings(word)) fuzz::require_printable(spelling);
    });
    Trie::of(words).index->get(Trie::of(words));
    Solver as_stored(words);
    const auto trie = std::make_shared<Trie>(Trie::of(words));
    trie->index = std::make_shared<LazyIndex>();
    trie->index->get(*trie);
    Solver solver(Trie::as_dictionary(trie));
    for (const char* const board :
         {"cato/tseq/ciut", "ca?/кот", "catscatscatscatscatscatscatscatscats/"}) {
      fuzz::require(as_stored.solve(parse_board(board)).totals().words <=
                        as_stored.score(parse_board(board)).words,
                    "no word is listed that was not found");
      const Totals totals = solver.score(parse_board(board));
      fuzz::require(solver.solve(parse_board(board)).totals() == totals, "the searches agree");
    }
  } catch (const Error& error) {
    fuzz::require_printable(error.what());
  }
  return 0;
}
