#pragma once

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <cstddef>
#include <cstdint>

namespace boggle {

/// For memory that is about to be filled. One call maps all of its pages, in about half the time of
/// a fault for each.
inline void prefault([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
  constexpr std::size_t page = 4096;
  if (bytes < 16 * page) return;
  const std::size_t skipped = (0 - reinterpret_cast<std::uintptr_t>(start)) % page;
  // Where it fails, the faults happen as they would have.
  ::madvise(static_cast<char*>(start) + skipped, (bytes - skipped) / page * page,
            MADV_POPULATE_WRITE);
#endif
}

}  // namespace boggle
