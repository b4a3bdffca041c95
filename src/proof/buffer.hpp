#pragma once

#include <cstddef>
#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace boggle::proof {

/// A large array that takes memory only as it is written.
template <class Item>
class Buffer {
public:
  explicit Buffer(std::size_t size) : items_(new Item[size]), size_(size) {
#ifdef __linux__
    // It is read all over, and with small pages most reads would miss the TLB.
    constexpr std::size_t page = 4096;
    void* start = items_.get();
    std::size_t bytes = size * sizeof(Item);
    if (std::align(page, page, start, bytes) != nullptr) ::madvise(start, bytes, MADV_HUGEPAGE);
#endif
  }

  Item& operator[](std::size_t index) const { return items_[index]; }
  Item* data() const { return items_.get(); }
  std::size_t size() const { return size_; }

private:
  std::unique_ptr<Item[]> items_;  // NOLINT(*-avoid-c-arrays)
  std::size_t size_;
};

}  // namespace boggle::proof
