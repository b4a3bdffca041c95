#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace boggle {

/// SplitMix64, with a bounded draw and a shuffle of its own because the standard's differ between
/// libraries. A seed gives the same numbers on every platform and in every release.
class Random {
public:
  /// The streams of one seed are unrelated, so board N of a series needs none of those before it.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
    state_ = next() + stream;
    state_ = next();
  }

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  /// Uniform in [0, bound); `bound` must not be 0.
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t biased = (0 - bound) % bound;
    std::uint64_t draw = next();
    while (draw < biased) draw = next();
    return draw % bound;
  }

  /// The same draw, as a place among so many items.
  std::size_t index(std::size_t size) { return static_cast<std::size_t>(below(size)); }

  template <class T>
  void shuffle(std::span<T> items) {
    for (std::size_t n = items.size(); n > 1; --n) std::swap(items[n - 1], items[index(n)]);
  }

private:
  std::uint64_t state_;
};

}  // namespace boggle
