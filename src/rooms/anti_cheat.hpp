#pragma once

#include "rooms/room.hpp"

#include <span>

namespace boggle::rooms {

/// A copy of what is secret about a round, which another thread may read.
struct LiveBoard {
  explicit LiveBoard(const SeatedRound& seated);

  Settings settings;
  Board board;
  std::shared_ptr<const Solution> solution;
};

/// Throws `Refusal` if the answers to `board` would give away one of the rounds in play. It
/// compares words and blocks of tiles, so it sees through a board that is turned, cut, padded or
/// altered.
void refuse_if_like_board_in_play(const Board& board, std::span<const LiveBoard> live_boards,
                                  WordLists& word_lists);

}  // namespace boggle::rooms
