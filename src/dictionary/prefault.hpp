#pragma once

#include <cstddef>
#include <vector>

namespace boggle {

/// Told of memory that is about to be filled. Page faults are a fifth of the time to read a word
/// list, and a caller who knows the system can spare most of that. It may be null.
using Prefault = void (*)(void* start, std::size_t bytes);

template <class Item>
void reserve_to_fill(std::vector<Item>& items, std::size_t count, Prefault prefault) {
  items.reserve(count);
  if (prefault != nullptr) prefault(items.data(), count * sizeof(Item));
}

}  // namespace boggle
