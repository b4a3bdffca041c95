#pragma once

#include "rooms/room.hpp"
#include "rooms/storage.hpp"

#include <nlohmann/json_fwd.hpp>

#include <vector>

namespace boggle::rooms {

/// What a room's round adds to its people's histories; nothing until it is settled.
std::vector<StoredGame> games_of(const Room& room, const Storage& storage, std::int64_t unix_time);

/// A player's latest games and the best of each kind, from all of theirs that are sound.
nlohmann::ordered_json history_of(std::vector<StoredGame> games, Notes& log);

}  // namespace boggle::rooms
