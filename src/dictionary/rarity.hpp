#pragma once

// Estimates of a word's rarity, on the scale of SCOWL's sizes, for lists that are not SCOWL.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace boggle {

inline constexpr std::uint8_t rarest = 80;

inline constexpr std::string_view wordfreq_notice =
    "The rarities are derived from wordfreq, by Robyn Speer, whose data is under the Creative\n"
    "Commons Attribution-ShareAlike 4.0 licence. It draws on Google Books Ngrams, the Leeds "
    "Internet\n"
    "Corpus, Wikipedia, ParaCrawl, OpenSubtitles, and the SUBTLEX lists of Marc Brysbaert and "
    "others,\n"
    "which are freely available data.\n";

/// For a list with counts. `rank` is how many words are more frequent; the steps are about the
/// numbers of words in SCOWL up to each size.
constexpr std::uint8_t rarity_by_rank(std::size_t rank) {
  struct Step {
    std::size_t words;
    std::uint8_t rarity;
  };
  constexpr std::array<Step, 6> steps{
      {{4'000, 10}, {11'000, 20}, {40'000, 35}, {65'000, 50}, {80'000, 60}, {115'000, 70}}};
  for (const Step step : steps)
    if (rank < step.words) return step.rarity;
  return rarest;
}

/// For a list with nothing else to go by.
constexpr std::uint8_t rarity_by_length(std::size_t letters) {
  constexpr std::array<std::uint8_t, 10> by_length{10, 10, 10, 10, 20, 35, 35, 50, 60, 70};
  return letters < by_length.size() ? by_length[letters] : rarest;
}

}  // namespace boggle
