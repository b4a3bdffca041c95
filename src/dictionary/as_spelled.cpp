#include "dictionary/as_spelled.hpp"

#include "text/languages.hpp"
#include "text/letters.hpp"
#include "text/utf8.hpp"

namespace boggle {

std::string as_spelled(std::string_view word, const Dictionary& words) {
  const Language language = words.folding().language;
  const std::u32string plain = to_utf32(word);
  std::u32string best;
  for (const std::string& spelling : words.spellings(word)) {
    std::u32string capitals = composed(spelling);
    for (char32_t& letter : capitals) letter = to_upper_case(letter, language);
    if (best.empty() || capitals == plain) best = capitals;
  }
  if (best.empty()) best = plain;
  const LanguageFacts& facts = facts_of(language);
  for (auto table = facts.variants; facts.has_final_letters && !table.empty();)
    if (const auto [last, usual] = take_entry(table); best.ends_with(usual)) best.back() = last;
  return to_utf8(best);
}

}  // namespace boggle
