#pragma once

#include <chrono>
#include <cstddef>

/// docs/server.md states these. Those that a host can change are in `ServeOptions`.
namespace boggle::server::limits {

inline constexpr std::size_t request_bytes = std::size_t{64} << 10;
inline constexpr std::size_t message_bytes = std::size_t{4} << 10;
inline constexpr std::size_t unsent_bytes = std::size_t{2} << 20;  ///< For one slow client.
inline constexpr std::chrono::seconds request_time{10};
inline constexpr std::chrono::seconds silence{60};

inline constexpr std::size_t seats = 16;
inline constexpr std::size_t name_letters = 20;
inline constexpr std::size_t connections_a_seat = 4;
inline constexpr std::size_t connections_a_device = 64;
inline constexpr std::chrono::seconds host_absence{10};

inline constexpr std::chrono::milliseconds word_time{100};  ///< Only a contrived board takes it.
inline constexpr std::size_t board_cells = 64;
inline constexpr std::size_t wildcards = 1;
inline constexpr std::size_t paper_words = 3000;
inline constexpr std::chrono::milliseconds paper_time{250};

}  // namespace boggle::server::limits
