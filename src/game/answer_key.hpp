#pragma once

#include <boggle/solver.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

/// A word's place among the valid words of its board, in order of their text.
using WordIndex = std::uint32_t;

/// The valid words of a board without their paths: small enough to keep for thousands of boards.
class AnswerKey {
public:
  explicit AnswerKey(const Solution& solution);

  std::size_t size() const { return entries_.size(); }
  Totals totals() const { return totals_; }
  std::string_view text(WordIndex word) const { return text_of(entries_[word]); }
  int points(WordIndex word) const { return entries_[word].points; }

  /// For a word in tile form.
  std::optional<WordIndex> find(std::string_view word) const;

private:
  struct Entry {
    std::uint32_t start;
    std::uint32_t size;
    int points;
  };

  std::string_view text_of(const Entry& entry) const {
    return {text_.data() + entry.start, entry.size};
  }

  std::string text_;
  std::vector<Entry> entries_;
  Totals totals_;
};

}  // namespace boggle
