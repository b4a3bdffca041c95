#include "rooms/model/settings.hpp"

#include "json/fields.hpp"
#include "rooms/limits.hpp"
#include "text/quoting.hpp"

namespace boggle::rooms {

namespace {

std::optional<int> optional_number(const Json& json, const char* name, int least, int most) {
  return json.contains(name) ? std::optional(number_field(json, name, least, most)) : std::nullopt;
}

}  // namespace

Settings Settings::changed_by(const SettingsChange& change) const {
  Settings next = *this;
  next.language = change.language.value_or(language);
  next.rules = change.rules.value_or(rules);
  const auto usual_seconds = static_cast<int>(Rules::preset(next.rules).round_time.count());
  next.side = change.side.value_or(side);
  next.seconds = change.seconds.value_or(next.rules == rules ? seconds : usual_seconds);
  next.density = change.density.value_or(density);
  next.target = change.target.value_or(target);
  next.allow_offensive = change.allow_offensive.value_or(allow_offensive);
  next.rarity = change.rarity.value_or(rarity);
  return next;
}

Rules Settings::game_rules() const {
  Rules preset = Rules::preset(rules);
  if (own_puzzle)
    std::tie(preset.min_length, preset.diagonals) =
        std::tie(own_puzzle->min_length, own_puzzle->diagonals);
  return preset;
}

std::string scale_of(std::string_view rules) {
  const auto scale = [](std::string_view name) {
    const Rules preset = Rules::preset(name);
    return std::pair(preset.points(5), preset.letter_values);
  };
  const auto names = Rules::preset_names();
  return std::string(*std::ranges::find(names, scale(rules), scale));
}

int usual_target(std::string_view rules) {
  return rules == "word-hunt" ? 25'000 : rules == "ruzzle" ? 2500 : 50;
}

SettingsChange settings_change_in(const Json& json) {
  SettingsChange change;
  if (json.contains("language")) change.language = language_of(text_field(json, "language"));
  if (json.contains("rules")) change.rules = text_field(json, "rules");
  change.side = optional_number(json, "size", limits::smallest_side, limits::largest_side);
  change.seconds = optional_number(json, "seconds", 0, 3600);
  if (json.contains("density"))
    change.density = one_of<Density>(text_field(json, "density"), density_names);
  change.target = optional_number(json, "target", 0, 1'000'000);
  if (json.contains("allow_offensive"))
    change.allow_offensive = flag_field(json, "allow_offensive");
  change.rarity = optional_number(json, "rarity", 10, 80);
  return change;
}

HandicapChange handicap_change_in(const Json& json) {
  return {optional_number(json, "min_length", 0, 8),
          optional_number(json, "extra_points", 0, 100'000)};
}

Json json_of(const Settings& settings) {
  return {{"language", code_of(settings.language)},
          {"rules", settings.rules},
          {"size", settings.side},
          {"seconds", settings.seconds},
          {"density", density_names.at(static_cast<std::size_t>(settings.density))},
          {"target", settings.target},
          {"allow_offensive", settings.allow_offensive},
          {"rarity", settings.rarity}};
}

}  // namespace boggle::rooms
