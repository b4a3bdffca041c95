#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace boggle {

/// Sorts strings of bytes below 255. An `Entry` has its `length` bytes at `first` in one array.
template <class Entry>
class RadixSort {
public:
  explicit RadixSort(const std::uint8_t* bytes) : bytes_(bytes) {}

  void sort(std::span<Entry> entries) { sort(entries, 0); }

private:
  unsigned key(const Entry& entry, std::size_t depth) const {
    return entry.length == depth ? 0 : bytes_[entry.first + depth] + 1U;
  }

  void sort(std::span<Entry> entries, std::size_t depth) {
    const auto is_before = [&](const Entry& a, const Entry& b) {
      const std::size_t shorter = std::min<std::size_t>(a.length, b.length);
      for (std::size_t at = depth; at < shorter; ++at)
        if (bytes_[a.first + at] != bytes_[b.first + at])
          return bytes_[a.first + at] < bytes_[b.first + at];
      return a.length < b.length;
    };
    // Most lists come in order, or nearly.
    if (std::ranges::is_sorted(entries, is_before)) return;
    if (constexpr std::size_t few = 24; entries.size() < few) {
      std::ranges::sort(entries, is_before);
      return;
    }
    std::array<std::uint32_t, 256> places{};
    for (const Entry& entry : entries) ++places[key(entry, depth)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    unsorted_.assign(entries.begin(), entries.end());
    for (const Entry& entry : unsorted_) entries[places[key(entry, depth)]++] = entry;
    for (std::size_t first = places[0]; first < entries.size();) {
      const std::size_t end = places[key(entries[first], depth)];
      sort(entries.subspan(first, end - first), depth + 1);
      first = end;
    }
  }

  const std::uint8_t* bytes_;
  std::vector<Entry> unsorted_;
};

}  // namespace boggle
