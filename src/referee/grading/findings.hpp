#pragma once

#include "referee/play.hpp"

#include <optional>
#include <string>
#include <vector>

namespace boggle::referee {

struct Check {
  std::string name;
  std::vector<std::string> problems = {};  ///< None if it passed.
  std::optional<Board> board = {};
  std::vector<Cell> path = {};  ///< Of the first word that was missed.
  std::string advice = {};

  bool passed() const { return problems.empty(); }
};

/// What an exam showed of one player.
struct Findings {
  std::vector<Check> checks = {};
  bool finds_some_words = false;
  bool finds_all_words = false;
  std::optional<bool> has_right_scores = {};  ///< Of its scoreOf, if it has one.
  std::vector<std::string> hints = {};
  std::vector<std::string> notes = {};
  std::optional<microseconds> board_time = {};  ///< For a player of the championship.
};

}  // namespace boggle::referee
