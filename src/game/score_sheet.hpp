#pragma once

#include "game/tally.hpp"

#include <boggle/error.hpp>

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

namespace boggle {

namespace limits {
inline constexpr std::size_t sheet_bytes = std::size_t{1} << 20;
inline constexpr std::size_t sheet_players = 100;
inline constexpr std::size_t sheet_name_letters = 100;
}  // namespace limits

/// Whether a word scores on the board. It tells names from words where the layout does not.
using ScoreTest = std::function<bool(std::string_view)>;

/// Reads any sheet of docs/commands.md, in the order in which the names first come. Throws `Error`.
std::vector<PlayerList> parse_score_sheet(std::string_view text, const ScoreTest& scores,
                                          Notes& notes);

}  // namespace boggle
