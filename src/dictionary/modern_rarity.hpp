#pragma once

// How well people know an English word today: by how often they write it, as far as SCOWL agrees
// that it is this word that they mean.

#include "dictionary/rarity.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace boggle {

struct WordEvidence {
  int scowl_size;
  std::size_t letters;
  int centibels;    ///< Above once in a billion words.
  bool is_variant;  ///< No country has it as its usual spelling: NITE.
  bool is_name;     ///< It is also written with a capital: TONY.
};

constexpr std::uint8_t modern_rarity(const WordEvidence& word) {
  const int size = word.scowl_size;
  int doubt = size <= 35   ? 0
              : size <= 40 ? 40
              : size <= 50 ? 60
              : size <= 60 ? 100
              : size <= 70 ? 240
                           : 340;
  if (word.is_variant) doubt += 100;
  if (word.is_name && size > 35) doubt += 160;
  // Abbreviations and foreign words swell the counts of short ones.
  if (size > 20 || word.is_variant) doubt += word.letters <= 3 ? 70 : word.letters == 4 ? 20 : 0;
  constexpr int least_of_common = 220;
  const int rarity = 35 + (least_of_common - word.centibels + doubt) / 8;
  return static_cast<std::uint8_t>(std::clamp<int>(rarity, 10, rarest));
}

}  // namespace boggle
