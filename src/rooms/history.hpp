#pragma once

#include "rooms/room.hpp"
#include "rooms/storage.hpp"

#include <nlohmann/json_fwd.hpp>

#include <vector>

namespace boggle::rooms {

/// What a room's round adds to its people's histories; nothing until it is settled.
std::vector<StoredGame> games_of(const Room& room, const Storage& storage, std::int64_t unix_time);

/// Null if the row is damaged, so that a page could not show it.
nlohmann::ordered_json summary_in(const StoredGame& game);

/// A player's latest games, the best of each kind and their streak, from all of theirs that are
/// sound.
nlohmann::ordered_json history_of(std::vector<StoredGame> games, const std::string& today,
                                  Notes& log);

}  // namespace boggle::rooms
