#pragma once

#include "dictionary/trie.hpp"

#include <boggle/limits.hpp>
#include <boggle/rules.hpp>
#include <boggle/solver.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace boggle {

/// A count of words above their points, so that one addition sums both.
using Worth = std::uint64_t;

/// The worth of one word, by the length in its node.
class WorthTable {
public:
  /// The most that a sum can hold.
  static constexpr std::size_t most_words = 500'000;

  explicit WorthTable(const Rules& rules) {
    for (int length = 0; Worth & worth : by_length_) {
      if (rules.is_long_enough(length)) worth = one_word | static_cast<Worth>(rules.points(length));
      ++length;
    }
  }

  Worth operator[](unsigned length) const { return by_length_[length]; }

  static Totals totals(Worth sum) {
    return {static_cast<std::int64_t>(sum / one_word), static_cast<std::int64_t>(sum % one_word)};
  }

private:
  static constexpr Worth one_word = Worth{1} << 45;
  static_assert(most_words * limits::points_figure * Node::long_word < one_word);
  static_assert(most_words < ~Worth{0} / one_word);

  std::array<Worth, Node::long_word + 1> by_length_{};
};

}  // namespace boggle
