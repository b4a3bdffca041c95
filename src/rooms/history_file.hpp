#pragma once

// A player's history as they take it to another browser. docs/game.md has the format.

#include "rooms/storage.hpp"
#include "text/json.hpp"

namespace boggle::rooms {

Json history_file(std::span<const StoredGame> games);

/// The games of a file that are not `known`. Throws `Error` unless all in it are sound.
std::vector<StoredGame> new_games_in(const Json& file, const std::string& player,
                                     std::span<const StoredGame> known);

}  // namespace boggle::rooms
