#include "rooms/settings.hpp"

#include "rooms/limits.hpp"
#include "text/json_fields.hpp"

namespace boggle::rooms {

Settings Settings::changed_by(const Json& json) const {
  Settings next = *this;
  next.language = language_of(text_field(json, "language", std::string(code_of(language))));
  next.rules = text_field(json, "rules", rules);
  const auto usual_seconds = static_cast<int>(Rules::preset(next.rules).round_time.count());
  next.side = number_field(json, "size", limits::smallest_side, limits::largest_side, side);
  next.seconds =
      number_field(json, "seconds", 0, 3600, next.rules == rules ? seconds : usual_seconds);
  if (json.contains("density")) next.density = density_named(text_field(json, "density"));
  next.target = number_field(json, "target", 0, 1'000'000, target);
  next.allow_offensive = flag_field(json, "allow_offensive", allow_offensive);
  next.rarity = number_field(json, "rarity", 10, 80, rarity);
  return next;
}

Handicap handicap_in(const Json& json, Handicap before) {
  return {number_field(json, "min_length", 0, 8, before.min_length),
          number_field(json, "extra_points", 0, 100'000, before.extra_points)};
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
