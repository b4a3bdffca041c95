#pragma once

#include "rooms/model/room.hpp"
#include "text/json.hpp"

namespace boggle::rooms {

/// How far its player has come with a puzzle: the words by length, and the tiles that are used up.
Json puzzle_view(const SeatedRound& seated);

}  // namespace boggle::rooms
