#pragma once

#include "dictionary/trie.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace boggle {

/// Finds room for each family of children among the gaps that earlier families left. It looks only
/// a little way back, which bounds the time, keeps the order breadth first, and still fills all but
/// a few places in a hundred, since most families are one child.
class Placer {
public:
  /// The first base at which the places for `letters` are free and after `parent`; they are then
  /// taken.
  NodeId place(NodeId parent, LetterSet letters) {
    const auto lowest = static_cast<unsigned>(std::countr_zero(letters));
    const LetterSet shape = letters >> lowest;

    // Tries 64 places for the lowest letter at once.
    start_ = std::max(start_, end_ - std::min(end_, reach));
    while (taken_from(start_) == all) start_ += 64;
    start_ += static_cast<unsigned>(std::countr_one(taken_from(start_)));
    NodeId first = std::max(start_, parent + 1);
    for (;; first += 64) {
      std::uint64_t clashes = 0;
      for (LetterSet rest = shape; rest != 0;) clashes |= taken_from(first + take_lowest(rest));
      if (clashes == all) continue;
      first += static_cast<unsigned>(std::countr_one(clashes));
      break;
    }

    taken_[first / 64] |= shape << (first % 64);
    taken_[first / 64 + 1] |= shape >> 1 >> (63 - first % 64);
    end_ = std::max(end_, first + static_cast<NodeId>(std::bit_width(shape)));
    if (taken_.size() < end_ / 64 + spare_words) taken_.resize(2 * taken_.size());
    return first - lowest;
  }

  /// One past the last place taken.
  NodeId end() const { return end_; }

private:
  static constexpr NodeId reach = 128;
  static constexpr std::size_t spare_words = 8;
  static constexpr std::uint64_t all = ~std::uint64_t{0};

  std::uint64_t taken_from(NodeId place) const {
    return taken_[place / 64] >> (place % 64) | taken_[place / 64 + 1] << 1 << (63 - place % 64);
  }

  std::vector<std::uint64_t> taken_ = std::vector<std::uint64_t>(2 * spare_words);
  NodeId start_ = Trie::root + 1;
  NodeId end_ = Trie::root + 1;
};

}  // namespace boggle
