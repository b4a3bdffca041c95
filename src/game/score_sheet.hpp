#pragma once

#include "game/tally.hpp"

#include <boggle/error.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

namespace boggle {

namespace limits {
inline constexpr std::size_t sheet_bytes = std::size_t{1} << 20;
inline constexpr std::size_t sheet_players = 100;
}  // namespace limits

/// Reads lines of "NAME: word, word …", in the order in which the names first come. Throws `Error`.
std::vector<PlayerList> parse_score_sheet(std::string_view text, Notes* notes = nullptr);

/// The words of one list as people type it, without its numbering, bullets and full stops.
std::vector<std::string> words_on(std::string_view text);

}  // namespace boggle
