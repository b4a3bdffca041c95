#include "packed_words.hpp"

#include "dictionary/entries.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

#include <algorithm>

namespace boggle::js {
namespace {

/// Bytes up to this are counts, and no letter has one. Counts in a row add up.
constexpr std::size_t largest_count = '@';

void append_count(std::string& packed, std::size_t count) {
  packed.append(count / largest_count, largest_count) += static_cast<char>(count % largest_count);
}

}  // namespace

std::string pack(const Dictionary& modern, const std::optional<Dictionary>& seed_words) {
  const Dictionary dictionary = seed_words.value_or(modern);
  std::vector<SpelledWord> entries = entries_of(dictionary, [](auto...) { return true; });
  std::ranges::sort(entries, {}, &SpelledWord::spelling);
  // The first list may have had repeats, and rolls by frequency follow its counts.
  Json letters = Json::array();
  for (const auto [symbol, count] : dictionary.alphabet().letters())
    letters.push_back({std::uint32_t{symbol}, count});

  std::string packed = dump({{"language", code_of(dictionary.folding().language)},
                             {"keep_accents", dictionary.folding().keep_accents},
                             {"letters", letters},
                             {"notices", modern.notices()},
                             {"ratings", seed_words ? 2 : 1},
                             {"entries", entries.size()}});
  packed += '\n';
  for (const SpelledWord& entry : entries) packed += static_cast<char>(entry.rarity);
  if (seed_words)
    for (const SpelledWord& entry : entries)
      packed += static_cast<char>(*modern.rarity(entry.spelling));
  for (std::size_t i = 0, kept = 0; i < entries.size(); ++i) {
    const std::string_view spelling = entries[i].spelling;
    const std::string_view next = entries[std::min(i + 1, entries.size() - 1)].spelling;
    packed += spelling.substr(kept);
    kept = static_cast<std::size_t>(std::ranges::mismatch(spelling, next).in1 - spelling.begin());
    append_count(packed, spelling.size() - kept);
  }
  return packed;
}

bool has_two_ratings(std::string_view packed) {
  return Json::parse(take_until(packed, '\n')).at("ratings") == 2;
}

Dictionary unpack(std::string_view packed, Rating rating, int rarest) {
  const Json header = Json::parse(take_until(packed, '\n'));
  const std::size_t count = header.at("entries");
  const std::size_t ratings = header.at("ratings");
  const std::string_view rarities =
      packed.substr(rating == Rating::modern ? (ratings - 1) * count : 0);
  std::vector<SpelledWord> entries;
  entries.reserve(count);
  std::string spelling;
  bool is_new = false;
  for (const char c : packed.substr(ratings * count)) {
    if (const std::size_t byte = static_cast<unsigned char>(c); byte > largest_count) {
      spelling += c;
      is_new = true;
    } else {
      if (std::exchange(is_new, false))
        entries.push_back({spelling, static_cast<std::uint8_t>(rarities.at(entries.size()))});
      spelling.resize(spelling.size() - byte);
    }
  }

  std::erase_if(entries,
                [&](const SpelledWord& entry) { return std::cmp_greater(entry.rarity, rarest); });

  const Folding folding{language_of(header.at("language").get<std::string>()),
                        header.at("keep_accents")};
  const auto trie =
      std::make_shared<Trie>(*trie_of(entries, folding, header.at("notices").get<std::string>()));
  std::vector<Alphabet::Letter> letters;
  for (const Json& letter : header.at("letters"))
    if (trie->alphabet.code(letter.at(0).get<std::uint32_t>()))
      letters.push_back({letter.at(0).get<std::uint32_t>(), letter.at(1)});
  trie->alphabet = Alphabet(std::move(letters));
  return Trie::as_dictionary(trie);
}

}  // namespace boggle::js
