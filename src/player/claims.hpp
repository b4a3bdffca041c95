#pragma once

#include "game/answer_key.hpp"

#include <boggle/language.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

/// Sorts what one player adds in one round into valid and illegal words, each counted once.
class Claims {
public:
  /// After this many the rest are ignored, or sending the whole word list would win.
  static constexpr std::size_t most_illegal = 100;

  /// The key must outlive the claims.
  Claims(const AnswerKey& key, Folding folding);

  void add(std::string_view word);

  /// In the order in which they came.
  const std::vector<WordIndex>& valid() const { return valid_; }
  const std::vector<std::string>& illegal() const { return illegal_; }
  Totals totals() const { return totals_; }
  bool is_guessing() const { return illegal_.size() >= most_illegal; }

private:
  void refuse(std::string_view word);

  const AnswerKey* key_;
  Folding folding_;
  std::vector<bool> is_claimed_;
  std::vector<WordIndex> valid_;
  std::vector<std::string> illegal_;
  Totals totals_;
};

}  // namespace boggle
