#include "files/frequencies.hpp"

#include "dictionary/entries.hpp"
#include "dictionary/rarity.hpp"
#include "dictionary/trie_builder.hpp"
#include "text/embedded.hpp"
#include "text/format.hpp"
#include "text/utf8.hpp"

#include <zlib.h>
#include <nlohmann/json.hpp>

#include <cstring>

namespace boggle {
namespace {

constexpr std::string_view wordfreq_notice =
    "The rarities are derived from wordfreq, by Robyn Speer, whose data is under the Creative\n"
    "Commons Attribution-ShareAlike 4.0 licence. It draws on Google Books Ngrams, the Leeds "
    "Internet\n"
    "Corpus, Wikipedia, ParaCrawl, OpenSubtitles, and the SUBTLEX lists of Marc Brysbaert and "
    "others,\n"
    "which are freely available data.\n";

/// A gzip file ends with its size.
std::vector<Bytef> gunzipped(std::string_view gzip) {
  std::uint32_t size = 0;
  std::memcpy(&size, &gzip[gzip.size() - sizeof size], sizeof size);
  std::vector<Bytef> bytes(size);
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(gzip.data());
  stream.avail_in = static_cast<uInt>(gzip.size());
  stream.next_out = bytes.data();
  stream.avail_out = size;
  inflateInit2(&stream, 16 + MAX_WBITS);
  ::inflate(&stream, Z_FINISH);
  ::inflateEnd(&stream);
  return bytes;
}

/// Abbreviations, names and foreign words swell the counts of short ones.
std::size_t rank_for_length(std::size_t rank, std::size_t letters) {
  return rank * (letters <= 3 ? 8 : letters == 4 ? 2 : 1);
}

}  // namespace

std::optional<Dictionary> rated_by_frequency(const Dictionary& words) {
  const Folding folding = words.folding();
  const std::string name =
      formatted("small_{}.msgpack.gz",
                folding.language == Language::norwegian ? "nb" : code_of(folding.language));
  const auto file = std::ranges::find(frequency_files(), name, &EmbeddedFile::name);
  if (file == frequency_files().end()) return std::nullopt;

  // A header, and then lists of equally frequent words, the most frequent first.
  const auto groups = nlohmann::json::from_msgpack(gunzipped(file->bytes));
  TrieBuilder builder(folding);
  builder.allow_only(letters_of(words.alphabet()));
  std::size_t rank = 0;
  for (auto group = std::next(groups.begin()); group != groups.end(); rank += group++->size())
    for (const auto& entry : *group) {
      const auto& word = entry.get_ref<const std::string&>();
      builder.add(word, rarity_by_rank(rank_for_length(rank, to_utf32(word).size())));
    }
  if (builder.empty()) return std::nullopt;
  return with_rarities(words, Trie::as_dictionary(std::move(builder).build(wordfreq_notice)));
}

}  // namespace boggle
