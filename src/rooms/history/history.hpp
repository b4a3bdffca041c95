#pragma once

#include "rooms/model/room.hpp"
#include "rooms/storage/storage.hpp"

#include <nlohmann/json_fwd.hpp>

#include <vector>

namespace boggle::rooms {

/// Whether the player chose the board, or has had a go at this board of the day. It may be slow.
bool is_replay(const Settings& settings, const Board& board, const std::string& player,
               const Storage& storage);

inline bool is_shown(const StoredGame& game) { return game.raw_points > 0; }

/// What a room's round adds to its people's histories; nothing until it is settled.
std::vector<StoredGame> games_of(const Room& room, std::int64_t unix_time);

/// Null if the row is damaged, so that a page could not show it.
nlohmann::ordered_json summary_in(const StoredGame& game);

/// A player's latest games, the best of each kind, their streak and their totals, from all of
/// theirs that are sound.
nlohmann::ordered_json history_of(std::vector<StoredGame> games, const std::string& today,
                                  Notes& log);

}  // namespace boggle::rooms
