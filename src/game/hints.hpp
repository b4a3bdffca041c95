#pragma once

#include "game/round.hpp"

#include <optional>
#include <string>
#include <vector>

namespace boggle {

/// What a player has been told of a word that they lack.
struct Hint {
  std::string start;
  int letters;
  Cell first_cell;
};

// A list's hints are words. Each time that one comes, a further letter of it is shown.

/// Nothing if every common word is found, or shown but for its last letter.
std::optional<std::string> next_hint(const Round& round, std::size_t list);
std::vector<Hint> open_hints(const Round& round, std::size_t list);

/// The common words that the list lacks.
std::vector<FoundWord> words_to_find(const Round& round, std::size_t list);

}  // namespace boggle
