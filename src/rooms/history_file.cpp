#include "rooms/history_file.hpp"

#include "rooms/history.hpp"
#include "rooms/limits.hpp"
#include "rooms/secrets.hpp"
#include "rooms/settings.hpp"
#include "text/json_fields.hpp"

#include <set>

namespace boggle::rooms {
namespace {

constexpr std::string_view history_format = "boggle-history";
constexpr int history_version = 1;

/// Only the fields that a page shows, each of its type.
Json checked_summary(const Json& given) {
  Json summary{{"settings", json_of(Settings().changed_by(given.value("settings", Json())))},
               {"puzzle", flag_field(given, "puzzle")}};
  for (const char* const name : {"day", "notation", "best_word"})
    summary[name] = text_field(given, name);
  for (const char* const name : {"rows", "cols", "points", "raw_points", "words", "hints",
                                 "common_found", "common_words", "place", "players"})
    summary[name] = number_field(given, name, 0, INT32_MAX, 0);
  return summary;
}

StoredGame game_in(const Json& entry, const std::string& player) {
  if (!entry.is_object() || !entry.value("summary", Json()).is_object() ||
      !entry.value("ended_at", Json()).is_number_unsigned() ||
      entry["ended_at"] > std::int64_t{1} << 40)
    throw Error("it lacks its summary or its time");
  const Json summary = checked_summary(entry["summary"]);
  StoredGame game{player,
                  text_field(entry, "room_id"),
                  number_field(entry, "round", 0, INT32_MAX),
                  entry["ended_at"],
                  text_field(entry, "kind"),
                  flag_field(entry, "replay"),
                  summary["raw_points"],
                  dump(summary)};
  if (!is_token(game.room_id)) throw Error("its room_id is not one");
  if (game.summary.size() + game.kind.size() > 2048) throw Error("it is too long");
  return game;
}

}  // namespace

Json history_file(std::span<const StoredGame> games) {
  Json list = Json::array();
  for (const StoredGame& game : games)
    if (const Json summary = summary_in(game); !summary.is_null())
      list.push_back({{"room_id", game.room_id},
                      {"round", game.round},
                      {"ended_at", game.ended_at},
                      {"kind", game.kind},
                      {"replay", game.is_replay},
                      {"summary", summary}});
  return {{"format", history_format}, {"version", history_version}, {"games", list}};
}

std::vector<StoredGame> new_games_in(const Json& file, const std::string& player,
                                     std::span<const StoredGame> known) {
  if (file.value("format", Json()) != history_format || !file.value("games", Json()).is_array())
    throw Error("this is not a history that the game exported");
  if (number_field(file, "version", 1, INT32_MAX) > history_version)
    throw Error("this history is from a newer version of the game");
  std::set<std::pair<std::string, int>> ids;
  for (const StoredGame& game : known) ids.emplace(game.room_id, game.round);
  std::vector<StoredGame> games;
  for (const Json& entry : file["games"]) try {
      if (StoredGame game = game_in(entry, player); ids.emplace(game.room_id, game.round).second)
        games.push_back(std::move(game));
    } catch (const Error& error) {
      throw Error("a game in this history is damaged: " + error.cause());
    }
  if (!games.empty() && ids.size() > limits::imported_games)
    throw Error(formatted("a history can take in games until it has {}",
                          with_commas(limits::imported_games)));
  return games;
}

}  // namespace boggle::rooms
