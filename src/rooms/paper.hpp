#pragma once

#include "rooms/word_lists.hpp"

#include <nlohmann/json_fwd.hpp>

namespace boggle::rooms {

/// The answers to a board of real dice, and the settled lists of its `players`. `notes` are from
/// reading the board. Throws `Error`.
nlohmann::ordered_json settle_paper_game(const Board& board, const nlohmann::ordered_json& players,
                                         const Settings& settings, WordLists& word_lists,
                                         const Notes& notes);

}  // namespace boggle::rooms
