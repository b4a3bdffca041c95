#pragma once

#include "proof/open_board.hpp"

namespace boggle::proof {

/// The best that a short search finds, which is the same on every machine. A `Hunter` has dice, and
/// cannot keep each cell to letters of its own.
ScoredBoard find_good_board(const OpenBoard& board, Solver& solver, Goal goal);

}  // namespace boggle::proof
