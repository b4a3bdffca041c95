#pragma once

#include <chrono>
#include <cstddef>

/// docs/server.md states these.
namespace boggle::server::limits {

inline constexpr std::size_t request_bytes = std::size_t{64} << 10;
inline constexpr std::size_t message_bytes = std::size_t{4} << 10;
inline constexpr std::size_t unsent_bytes = std::size_t{2} << 20;  ///< For one slow client.
inline constexpr std::size_t connections_a_device = 64;
inline constexpr std::chrono::seconds request_time{10};
inline constexpr std::chrono::seconds silence{60};

}  // namespace boggle::server::limits
