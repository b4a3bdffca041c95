#pragma once

#include "game/board_picker.hpp"
#include "game/round.hpp"

#include <boggle/language.hpp>
#include <boggle/rules.hpp>

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace boggle::rooms {

/// What a host chooses.
struct Settings {
  Language language = Language::english;
  std::string rules = "classic";
  int side = 4;
  int seconds = static_cast<int>(Rules().round_time.count());  ///< 0 for no time limit.
  Density density = Density::normal;
  int target = 0;  ///< The points that win a game of several rounds; 0 for none.
  bool allow_offensive = false;
  int rarity = Dictionary::common_rarity;  ///< Of the most obscure word that is called common.
  std::string board = {};                  ///< To play again, in place of a rolled one.
  std::string day = {};                    ///< "2026-12-25", for the board of that day.
  bool is_puzzle = false;  ///< Or for its puzzle, which ends when every common word is found.

  /// These settings with those changed that `json` names. New rules bring their own time. Throws
  /// `Error`.
  Settings changed_by(const nlohmann::ordered_json& json) const;
};

/// `before`, with what `json` changes. Throws `Error`.
Handicap handicap_in(const nlohmann::ordered_json& json, Handicap before = {});

nlohmann::ordered_json json_of(const Settings& settings);

}  // namespace boggle::rooms
