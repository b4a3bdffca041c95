#pragma once

#include <chrono>
#include <cstddef>

/// docs/server.md states these. Those that an owner can change are in `Capacity`.
namespace boggle::rooms::limits {

inline constexpr std::size_t seats = 16;
inline constexpr std::size_t name_letters = 20;
inline constexpr std::size_t connections_a_seat = 4;
inline constexpr std::size_t rooms_an_address = 250;
inline constexpr std::size_t remembered_tags = 64;

inline constexpr std::chrono::seconds host_absence{10};
inline constexpr std::chrono::seconds claim_time{30};  ///< Since its browser last asked.
inline constexpr std::chrono::hours empty_lobby_time{1};

inline constexpr int smallest_side = 4;  ///< Of a board that is rolled.
inline constexpr int largest_side = 6;

inline constexpr std::chrono::milliseconds word_time{5};  ///< Only a contrived board takes it.
inline constexpr std::size_t board_cells = 64;
inline constexpr std::size_t wildcards = 1;
inline constexpr std::size_t imported_games = 10'000;   ///< With those that it had.
inline constexpr std::chrono::minutes import_pause{2};  ///< Between the parts of one file.
inline constexpr std::size_t paper_words = 3000;
inline constexpr std::chrono::milliseconds paper_time{250};
inline constexpr std::size_t slow_calls_waiting = 48;  ///< From one address.

}  // namespace boggle::rooms::limits
