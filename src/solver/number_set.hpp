#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace boggle {

/// Calls `visit(number, index)` for each. Loading a few ahead keeps the loads from waiting on the
/// addresses of its stores where the CPU may not guess at those, as in most clouds.
inline void in_fours(std::span<const std::uint32_t> numbers, const auto& visit) {
  std::size_t at = 0;
  for (; at + 4 <= numbers.size(); at += 4) {
    const std::array four{numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]};
    for (std::size_t i = 0; i < four.size(); ++i) visit(four[i], at + i);
  }
  for (; at < numbers.size(); ++at) visit(numbers[at], at);
}

/// A few numbers out of many, which come out in order with no comparing: a bit for each number, and
/// above those a bit for each 64 that have any.
class NumberSet {
public:
  explicit NumberSet(std::size_t bound)
      : leaves_(bound / 64 + 1), branches_(leaves_.size() / 64 + 1) {}

  bool has(std::uint32_t number) const { return (leaves_[number / 64] >> number % 64 & 1) != 0; }

  void add(std::uint32_t number) {
    leaves_[number / 64] |= std::uint64_t{1} << number % 64;
    branches_[number / 4096] |= std::uint64_t{1} << number / 64 % 64;
  }

  void add_all(std::span<const std::uint32_t> numbers) {
    std::uint64_t* const leaves = leaves_.data();
    std::uint64_t* const branches = branches_.data();
    in_fours(numbers, [&](std::uint32_t number, std::size_t) {
      leaves[number / 64] |= std::uint64_t{1} << number % 64;
      branches[number / 4096] |= std::uint64_t{1} << number / 64 % 64;
    });
  }

  /// Empties the set, which has at most `most` numbers. They are valid until the next call.
  std::span<const std::uint32_t> take_all(std::size_t most) {
    if (numbers_.size() < most + attempts) {
      numbers_.resize(2 * most + attempts);
      used_.resize(numbers_.size());
    }
    std::uint32_t* end = numbers_.data();
    for (std::uint32_t branch = 0; branch < branches_.size(); ++branch) {
      *end = branch;
      end += branches_[branch] != 0 ? 1 : 0;
    }
    end = take_bits(branches_.data(), {numbers_.data(), end}, used_.data());
    return {numbers_.data(), take_bits(leaves_.data(), {used_.data(), end}, numbers_.data())};
  }

private:
  /// Few words have more bits, so the loop over a word's bits is seldom mispredicted.
  static constexpr std::size_t attempts = 4;

  static std::uint32_t* take_bits(std::uint64_t* words, std::span<const std::uint32_t> which,
                                  std::uint32_t* to) {
    for (const std::uint32_t word : which) {
      std::uint64_t bits = std::exchange(words[word], 0);
      do {
        for (std::size_t i = 0; i < attempts; ++i) {
          *to = 64 * word +
                static_cast<std::uint32_t>(std::countr_zero(bits | std::uint64_t{1} << 63));
          to += bits != 0 ? 1 : 0;
          bits &= bits - 1;
        }
      } while (bits != 0);
    }
    return to;
  }

  std::vector<std::uint64_t> leaves_;
  std::vector<std::uint64_t> branches_;
  std::vector<std::uint32_t> numbers_;
  std::vector<std::uint32_t> used_;
};

}  // namespace boggle
