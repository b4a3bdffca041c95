#pragma once

#include "game/board_picker.hpp"
#include "game/round.hpp"
#include "json/puzzle_book.hpp"

#include <boggle/language.hpp>
#include <boggle/rules.hpp>

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>

namespace boggle::rooms {

struct SettingsChange {
  std::optional<Language> language;
  std::optional<std::string> rules;
  std::optional<int> side, seconds, target, rarity;
  std::optional<Density> density;
  std::optional<bool> allow_offensive;
};

struct HandicapChange {
  std::optional<int> min_length, extra_points;
};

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
  /// An editor's one puzzle, whose words take the place of the language's.
  std::shared_ptr<const PuzzleBook> own_puzzle = {};

  Rules game_rules() const;
  bool is_puzzle_of(std::string_view date) const { return is_puzzle && day == date; }
  /// New rules bring their own time.
  Settings changed_by(const SettingsChange& change) const;
};

/// The first rules whose points can be added to those of these, as "classic" for "big".
std::string scale_of(std::string_view rules);
/// The points that win a game of a few rounds.
int usual_target(std::string_view rules);

// These throw `Error`.
SettingsChange settings_change_in(const nlohmann::ordered_json& json);
HandicapChange handicap_change_in(const nlohmann::ordered_json& json);

nlohmann::ordered_json json_of(const Settings& settings);

}  // namespace boggle::rooms
