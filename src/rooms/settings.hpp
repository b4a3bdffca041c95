#pragma once

#include "game/board_picker.hpp"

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
  std::string board = {};  ///< To play again, in place of a rolled one.
  std::string day = {};    ///< "2026-12-25", for the board of that day.

  /// These settings with those changed that `json` names. New rules bring their own time. Throws
  /// `Error`.
  Settings changed_by(const nlohmann::ordered_json& json) const;
};

nlohmann::ordered_json json_of(const Settings& settings);

}  // namespace boggle::rooms
