#pragma once

#include <cstddef>

namespace boggle::referee::limits {

inline constexpr std::size_t entrants = 1000;
inline constexpr std::size_t name_bytes = 255;
inline constexpr std::size_t rounds = 100'000;
inline constexpr std::size_t plays = 2'000'000;                       ///< Entrants times rounds.
inline constexpr std::size_t total_cells = 4'000'000;                 ///< Of all boards together.
inline constexpr std::size_t source_files = 200;                      ///< In one submission.
inline constexpr std::size_t archive_bytes = std::size_t{512} << 20;  ///< Unpacked.
inline constexpr std::size_t source_bytes = std::size_t{8} << 20;

}  // namespace boggle::referee::limits
