#pragma once

#include <boggle/verdict.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace boggle {

struct PlayerList {
  std::string name;
  std::vector<std::string> words = {};  ///< As they were written.
};

struct TalliedWord {
  Judgement judged;
  bool is_repeat = false;
  bool is_shared = false;
  std::string struck = {};  ///< Why it scores nothing; empty if it scores.

  /// "repeat", "shared", or the name of its verdict.
  std::string_view outcome() const;
};

struct TalliedList {
  std::string name;
  std::vector<TalliedWord> words = {};
  std::int64_t points = 0;
  std::int64_t raw_points = 0;  ///< Before shared words cancel.
  bool leads = false;           ///< No list has more points.
};

/// Settles a round, on paper or on screen. The lists keep their order.
std::vector<TalliedList> tally(std::span<const PlayerList> lists, const Rules& rules,
                               const std::function<Judgement(std::string_view)>& judge_word);
/// The same for lists that have only their names, judgements and any points to start with.
std::vector<TalliedList> tally(std::vector<TalliedList> tallied, const Rules& rules);

}  // namespace boggle
