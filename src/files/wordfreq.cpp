#include "files/wordfreq.hpp"

#include "dictionary/editing.hpp"
#include "dictionary/lexicon_builder.hpp"
#include "dictionary/rarity.hpp"
#include "os/file.hpp"
#include "text/utf8.hpp"

#include <nlohmann/json.hpp>

#include <boggle/limits.hpp>

namespace boggle {

WordsByFrequency read_wordfreq(const std::string& path) try {
  InputFile file(path);
  file.undo_gzip(limits::word_list_bytes);
  auto parts = nlohmann::json::from_msgpack(file.map(limits::word_list_bytes).bytes);
  parts.erase(0);  // The header.
  return parts;
} catch (const nlohmann::json::exception&) {
  throw Error("this is not one of wordfreq's files", 0, path);
}

Dictionary rated_by(const Dictionary& words, const WordsByFrequency& groups,
                    const std::function<std::size_t(const std::string&, std::size_t)>& doubt) {
  std::vector<std::size_t> ranks{0};
  for (const std::vector<std::string>& group : groups) ranks.push_back(ranks.back() + group.size());
  LexiconBuilder builder(words.folding());
  builder.allow_only(letters_of(words.alphabet()));
  for (std::size_t group = 0; group < groups.size(); ++group)
    for (const std::string& word : groups[group]) {
      const std::size_t likely = group + (doubt ? doubt(word, group) : 0);
      // Abbreviations, names and foreign words swell the counts of short ones.
      const std::size_t letters = to_utf32(word).size();
      constexpr std::uint8_t past_the_file = 60;
      builder.add(word, likely >= groups.size()
                            ? past_the_file
                            : rarity_by_rank(ranks[likely] * (letters <= 3   ? 8
                                                              : letters == 4 ? 2
                                                                             : 1)));
    }
  return with_rarities(words, builder.build(wordfreq_notice));
}

}  // namespace boggle
