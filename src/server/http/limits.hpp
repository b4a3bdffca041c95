#pragma once

#include <chrono>
#include <cstddef>

/// docs/server.md states these.
namespace boggle::server::limits {

inline constexpr std::size_t request_bytes = std::size_t{64} << 10;
inline constexpr std::size_t message_bytes = std::size_t{4} << 10;
inline constexpr std::size_t unsent_bytes = std::size_t{2} << 20;  ///< For one slow client.
inline constexpr std::size_t connections_an_address = 512;  ///< A class of 40 opens about 280.
inline constexpr std::chrono::seconds request_time{10};
/// Longer than proxies keep an idle connection, so that none is closed under a request.
inline constexpr std::chrono::minutes proxy_idle_time{5};
inline constexpr std::chrono::seconds silence{60};

}  // namespace boggle::server::limits
