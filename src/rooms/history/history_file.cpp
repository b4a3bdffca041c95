#include "rooms/history/history_file.hpp"

#include "json/fields.hpp"
#include "rooms/history/history.hpp"
#include "rooms/limits.hpp"
#include "rooms/model/settings.hpp"
#include "rooms/secrets.hpp"

#include <set>

namespace boggle::rooms {
namespace {

constexpr std::string_view history_format = "boggle-history";
constexpr int history_version = 1;

/// Only the fields that a page shows, each of its type.
Json checked_summary(const Json& given) {
  Json summary{
      {"settings",
       json_of(Settings().changed_by(settings_change_in(given.value("settings", Json()))))},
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

void check_count(std::size_t games) {
  if (games > limits::imported_games)
    throw Error(formatted("a history can take in games until it has {}; none was added",
                          with_commas(limits::imported_games)))
        .as({"history-full", std::to_string(limits::imported_games)});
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

std::optional<std::vector<StoredGame>> HistoryImports::add_part(const Json& part,
                                                                const std::string& player,
                                                                Moment now) {
  const auto earlier = by_player_.extract(player);
  if (part.value("format", Json()) != history_format || !part.value("games", Json()).is_array())
    throw Error("this is not a history that the game exported").as({"not-a-history"});
  if (number_field(part, "version", 1, INT32_MAX) > history_version)
    throw Error(ErrorCode::newer_version, "this history is from a newer version of the game")
        .as({"history-newer"});
  const int first = number_field(part, "first", 0, INT32_MAX, 0);
  std::vector<StoredGame> games;
  if (first > 0 && earlier) games = std::move(earlier.mapped().games);
  if (std::ssize(games) != first)
    throw Error(ErrorCode::conflict, "the import was interrupted, and added nothing; try again")
        .as({"import-interrupted"});

  for (const Json& entry : part["games"]) try {
      games.push_back(game_in(entry, player));
    } catch (const Error& error) {
      throw error
          .after(formatted("game {} of this history is damaged, so none was added: ",
                           games.size() + 1))
          .as({"history-damaged", std::to_string(games.size() + 1)});
    }
  check_count(games.size());
  if (!flag_field(part, "more")) return games;
  by_player_[player] = {std::move(games), now};
  return std::nullopt;
}

void HistoryImports::forget_stale(Moment now) {
  std::erase_if(by_player_, [now](const auto& entry) {
    return now - entry.second.last_part > limits::import_pause;
  });
}

std::vector<StoredGame> new_among(std::vector<StoredGame> games,
                                  std::span<const StoredGame> known) {
  std::set<std::pair<std::string, int>> ids;
  for (const StoredGame& game : known) ids.emplace(game.room_id, game.round);
  std::erase_if(
      games, [&](const StoredGame& game) { return !ids.emplace(game.room_id, game.round).second; });
  if (!games.empty()) check_count(ids.size());
  return games;
}

}  // namespace boggle::rooms
