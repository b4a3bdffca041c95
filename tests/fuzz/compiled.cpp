// Random bytes would never pass the checksum, so the input is a list of changes to a sound file,
// which is then sealed again. What still opens must be safe to search. Forged directions may lose
// a word, so only the graph and the forward trie need agree.

#include "support.hpp"

#include "dictionary/compiled.hpp"
#include "dictionary/index.hpp"

#include <boggle/notation.hpp>
#include <boggle/solver.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace boggle;
  static const std::array<std::string, 2> sound{
      compiled::serialize(Dictionary::parse("cat cats côte coté act quit tact")),
      compiled::serialize(Dictionary::parse("cat абвгдежзийклмнопрстуфхцчшщъыьэюя кот"))};
  if (size == 0) return 0;

  std::string image = sound.at(data[0] & 1U);
  for (std::size_t at = 1; at + 3 <= size; at += 3)
    image[(std::size_t{data[at]} << 8 | data[at + 1]) % image.size()] =
        static_cast<char>(data[at + 2]);
  if ((data[0] & 2U) != 0) image.resize(image.size() * (data[0] >> 2U) / 62);
  compiled::seal(image);

  try {
    const Dictionary words = compiled::open({image, nullptr});
    words.for_each([&](std::string_view word, int /*rarity*/) {
      fuzz::require_printable(word);
      for (const std::string& spelling : words.spellings(word)) fuzz::require_printable(spelling);
    });
    for (const char* const text :
         {"cato/tseq/ciut", "ca?/кот", "catscatscatscatscatscatscatscatscats/"}) {
      const Board board = parse_board(text);
      const Dictionary fresh = compiled::open({image, nullptr});
      Solver solver(fresh, {}, {.may_index = false});
      const Totals totals = solver.score(board);
      trie_of(fresh, Index::forward);
      fuzz::require(solver.solve(board).totals() == totals, "the searches agree");
      trie_of(fresh, Index::two_way);
      fuzz::require(solver.solve(board).totals().words <= totals.words, "no word is made up");
    }
  } catch (const Error& error) {
    fuzz::require_printable(error.what());
  }
  return 0;
}
