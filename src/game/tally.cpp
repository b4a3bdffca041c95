#include "game/tally.hpp"

#include "game/cancelling.hpp"

#include <algorithm>
#include <unordered_map>

namespace boggle {
namespace {

/// "Ann", "Ann and Bob", "Ann, Bob and Cy", "11 others".
std::string others(std::span<const std::size_t> finders, std::size_t self,
                   std::span<const TalliedList> lists) {
  constexpr std::size_t most_named = 7;
  std::string text;
  std::size_t left = finders.size() - 1;
  if (left > most_named) return std::to_string(left) + " others";
  for (const std::size_t finder : finders) {
    if (finder == self) continue;
    --left;
    text += lists[finder].name + (left > 1 ? ", " : left == 1 ? " and " : "");
  }
  return text;
}

}  // namespace

std::string_view TalliedWord::outcome() const {
  return is_repeat ? "repeat" : is_shared ? "shared" : name_of(judged.verdict);
}

std::vector<TalliedList> tally(std::span<const PlayerList> lists, const Rules& rules,
                               const std::function<Judgement(std::string_view)>& judge_word) {
  std::vector<TalliedList> judged;
  for (const PlayerList& list : lists) {
    judged.push_back({list.name});
    for (const std::string& written : list.words)
      judged.back().words.push_back({judge_word(written)});
  }
  return tally(std::move(judged), rules);
}

std::vector<TalliedList> tally(std::vector<TalliedList> tallied, const Rules& rules) {
  struct Claim {
    std::size_t number;
    std::vector<std::size_t> finders = {};
  };
  std::unordered_map<std::string, Claim> claims;
  Cancelling cancelling(rules.cancels);
  for (std::size_t player = 0; player < tallied.size(); ++player) {
    for (TalliedWord& word : tallied[player].words) {
      word.struck = word.judged.reason;
      if (word.judged.verdict != Verdict::valid) continue;
      Claim& claim = claims.try_emplace(word.judged.word, Claim{claims.size()}).first->second;
      word.is_repeat = !claim.finders.empty() && claim.finders.back() == player;
      if (word.is_repeat) {
        word.struck = "it is on the list already";
        word.judged.phrase = {"repeat"};
      } else {
        claim.finders.push_back(player);
        cancelling.claim(claim.number);
      }
    }
  }

  for (std::size_t player = 0; player < tallied.size(); ++player) {
    TalliedList& list = tallied[player];
    for (TalliedWord& word : list.words) {
      if (word.judged.verdict != Verdict::valid || word.is_repeat) continue;
      const Claim& claim = claims.at(word.judged.word);
      word.is_shared = cancelling.is_struck(claim.number);
      if (word.is_shared) {
        word.struck = others(claim.finders, player, tallied) + " found it too";
        word.judged.phrase = {"shared"};
      }
      list.raw_points += word.judged.points;
      list.points += word.is_shared ? 0 : word.judged.points;
    }
  }
  const auto best = std::ranges::max_element(tallied, {}, &TalliedList::points);
  for (TalliedList& list : tallied) list.leads = list.points == best->points;
  return tallied;
}

}  // namespace boggle
