#pragma once

#include "rooms/room.hpp"

#include <span>

namespace boggle::rooms {

/// Throws `Refusal` if the answers to `board` would give away a round in one of the rooms. It
/// compares words and blocks of tiles, so it sees through a board that is turned, cut, padded or
/// altered.
void refuse_if_like_board_in_play(const Board& board, std::span<const Room* const> live_rooms,
                                  WordLists& word_lists);

}  // namespace boggle::rooms
