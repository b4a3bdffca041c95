#pragma once

#include "server/room.hpp"

#include <span>

namespace boggle::server {

/// Throws `Refusal` if the answers to `board` would give away a round in one of the rooms. It
/// compares words and blocks of tiles, so it sees through a board that is turned, cut, padded or
/// altered.
void refuse_spoiler(const Board& board, std::span<const Room* const> live_rooms,
                    Cupboard& cupboard);

}  // namespace boggle::server
