#include "game/hints.hpp"

#include "text/utf8.hpp"

#include <algorithm>

namespace boggle {
namespace {

int letters_shown(const Round::List& list, const FoundWord& word) {
  const auto times = static_cast<int>(std::ranges::count(list.hints, word.text));
  return times == 0 ? 0 : std::min(times + (word.letters > 3 ? 1 : 0), word.letters - 1);
}

}  // namespace

std::vector<FoundWord> words_to_find(const Round& round, std::size_t list) {
  std::vector<FoundWord> words;
  for (const FoundWord& word : round.solution().words())
    if (word.rarity <= round.common_rarity() && word.letters >= round.min_length(list) &&
        std::ranges::count(round.lists()[list].words, word.text, &TimedWord::word) == 0)
      words.push_back(word);
  return words;
}

std::optional<std::string> next_hint(const Round& round, std::size_t list) {
  const Round::List& its = round.lists()[list];
  std::vector<FoundWord> words = words_to_find(round, list);
  std::erase_if(
      words, [&](const FoundWord& word) { return letters_shown(its, word) == word.letters - 1; });
  if (words.empty()) return std::nullopt;
  return std::string(std::ranges::min(words, {}, [&](const FoundWord& word) {
                       return std::tuple(-letters_shown(its, word), word.rarity, -word.letters);
                     }).text);
}

std::vector<Hint> open_hints(const Round& round, std::size_t list) {
  std::vector<Hint> hints;
  for (const FoundWord& word : words_to_find(round, list))
    if (const int shown = letters_shown(round.lists()[list], word); shown > 0)
      hints.push_back({to_utf8(to_utf32(word.text).substr(0, static_cast<std::size_t>(shown))),
                       word.letters, word.path[0]});
  return hints;
}

}  // namespace boggle
