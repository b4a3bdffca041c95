#pragma once

// The one JSON form of a settled list, for `boggle tally` and for the browser.

#include "game/tally.hpp"
#include "text/json.hpp"

namespace boggle {

inline Json json_of(const TalliedList& list) {
  Json words = Json::array();
  for (const TalliedWord& word : list.words) {
    Json entry{{"word", word.judged.word},
               {"verdict", word.outcome()},
               {"points", word.struck.empty() ? word.judged.points : 0}};
    if (!word.struck.empty()) entry["reason"] = word.struck;
    words.push_back(std::move(entry));
  }
  return {{"name", list.name},
          {"points", list.points},
          {"raw_points", list.raw_points},
          {"leads", list.leads},
          {"words", std::move(words)}};
}

inline Json json_of(const std::vector<TalliedList>& lists) {
  Json players = Json::array();
  for (const TalliedList& list : lists) players.push_back(json_of(list));
  return {{"players", players}};
}

}  // namespace boggle
