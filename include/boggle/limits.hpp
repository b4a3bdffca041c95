#pragma once

#include <cstddef>

/// Input past one of these is refused with an `Error`.
namespace boggle::limits {

inline constexpr int board_side = 10'000;
inline constexpr std::size_t different_tiles = 250;  ///< On one board, 29 usual ones included.
inline constexpr std::size_t tile_letters = 8;
inline constexpr std::size_t board_file_bytes = std::size_t{512} << 20;

inline constexpr int word_letters = 255;
inline constexpr std::size_t alphabet_letters = 64;
inline constexpr std::size_t word_list_bytes = std::size_t{256} << 20;  ///< After gunzip.
inline constexpr std::size_t word_list_entries = 20'000'000;

inline constexpr std::size_t dice_file_bytes = std::size_t{1} << 20;
inline constexpr int points_figure = 1'000'000;
/// Of the search for best paths on a board with bonuses; each cell adds a thousand.
inline constexpr std::size_t bonus_steps = 50'000'000;
inline constexpr std::size_t proved_boards = 1'000'000;
inline constexpr int threads = 1024;

}  // namespace boggle::limits
