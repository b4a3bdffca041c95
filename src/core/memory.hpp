#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <cstdint>

namespace boggle {

/// Reserves room that is about to be filled. One call maps all of its pages, in about half the time
/// of a fault for each.
template <class Container>
void reserve_to_fill(Container& container, std::size_t size) {
  container.reserve(size);
#ifdef MADV_POPULATE_WRITE
  constexpr std::size_t page = 4096;
  const std::size_t bytes = size * sizeof(*container.data());
  if (bytes < 16 * page) return;
  char* const start = reinterpret_cast<char*>(container.data());
  const std::size_t skipped = (0 - reinterpret_cast<std::uintptr_t>(start)) % page;
  // Where it fails, the faults happen as they would have.
  ::madvise(start + skipped, (bytes - skipped) / page * page, MADV_POPULATE_WRITE);
#endif
}

}  // namespace boggle
