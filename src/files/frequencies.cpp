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

/// A gzip file ends with its size.
std::string gunzipped(std::string_view gzip) {
  std::uint32_t size = 0;
  std::memcpy(&size, &gzip[gzip.size() - sizeof size], sizeof size);
  std::string bytes(size, 0);
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(gzip.data());
  stream.avail_in = static_cast<uInt>(gzip.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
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

std::vector<std::vector<std::string>> read_wordfreq(std::string_view gzip) {
  auto groups = nlohmann::json::from_msgpack(gunzipped(gzip));
  groups.erase(0);  // The header.
  return groups;
}

std::optional<Dictionary> rated_by_frequency(const Dictionary& words) {
  const Folding folding = words.folding();
  const std::string name =
      formatted("small_{}.msgpack.gz",
                folding.language == Language::norwegian ? "nb" : code_of(folding.language));
  const auto file = std::ranges::find(frequency_files(), name, &EmbeddedFile::name);
  if (file == frequency_files().end()) return std::nullopt;

  const auto groups = read_wordfreq(file->bytes);
  TrieBuilder builder(folding);
  builder.allow_only(letters_of(words.alphabet()));
  std::size_t rank = 0;
  for (auto group = groups.begin(); group != groups.end(); rank += group++->size())
    for (const std::string& word : *group)
      builder.add(word, rarity_by_rank(rank_for_length(rank, to_utf32(word).size())));
  if (builder.empty()) return std::nullopt;
  return with_rarities(words, Trie::as_dictionary(std::move(builder).build(wordfreq_notice)));
}

}  // namespace boggle
