#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace boggle {

/// Boggle's rule that a word on two or more lists is struck from all. Words are known by number.
class Cancelling {
public:
  explicit Cancelling(bool applies) : applies_(applies) {}

  /// Call it once for each list that has the word.
  void claim(std::size_t word) {
    if (word >= finders_.size()) finders_.resize(word + 1);
    ++finders_[word];
  }

  bool is_shared(std::size_t word) const { return word < finders_.size() && finders_[word] > 1; }
  bool is_struck(std::size_t word) const { return applies_ && is_shared(word); }

private:
  bool applies_;
  std::vector<std::uint32_t> finders_;
};

}  // namespace boggle
