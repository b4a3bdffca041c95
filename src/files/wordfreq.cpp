#include "files/wordfreq.hpp"

#include "dictionary/editing.hpp"
#include "dictionary/lexicon_builder.hpp"
#include "dictionary/rarity.hpp"
#include "os/file.hpp"
#include "text/utf8.hpp"

#include <nlohmann/json.hpp>

#include <boggle/limits.hpp>

namespace boggle {

Dictionary rated_by_wordfreq(const Dictionary& words, const std::string& path) try {
  InputFile file(path);
  file.undo_gzip(limits::word_list_bytes);
  // After a header come groups of words, each a centibel rarer than the one before.
  auto parts = nlohmann::json::from_msgpack(file.map(limits::word_list_bytes).bytes);
  parts.erase(0);
  const std::vector<std::vector<std::string>> groups = parts;

  LexiconBuilder builder(words.folding());
  builder.allow_only(letters_of(words.alphabet()));
  std::size_t rank = 0;
  for (auto group = groups.begin(); group != groups.end(); rank += group++->size())
    for (const std::string& word : *group) {
      // Abbreviations, names and foreign words swell the counts of short ones.
      const std::size_t letters = to_utf32(word).size();
      builder.add(word, rarity_by_rank(rank * (letters <= 3 ? 8 : letters == 4 ? 2 : 1)));
    }
  return with_rarities(words, builder.build(wordfreq_notice));
} catch (const nlohmann::json::exception&) {
  throw Error("this is not one of wordfreq's files", 0, path);
}

}  // namespace boggle
