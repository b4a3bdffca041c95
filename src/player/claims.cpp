#include "player/claims.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace boggle {

Claims::Claims(const AnswerKey& key, Folding folding)
    : key_(&key), folding_(folding), is_claimed_(key.size()) {
  valid_.reserve(key.size());
}

void Claims::add(std::string_view word) {
  if (is_guessing()) return;
  std::optional<WordIndex> index = key_->find(word);
  if (!index) {
    constexpr std::size_t longest_kept = 64;
    const std::optional<std::string> folded = folding_(word);
    index = folded ? key_->find(*folded) : std::nullopt;
    const std::string_view text = folded ? *folded : word;
    const std::string shown = index ? "" : printable(text.substr(0, longest_kept));
    if (!index && std::ranges::find(illegal_, shown) == illegal_.end()) illegal_.push_back(shown);
  }
  if (!index || is_claimed_[*index]) return;
  is_claimed_[*index] = true;
  valid_.push_back(*index);
  totals_.words += 1;
  totals_.points += key_->points(*index);
}

}  // namespace boggle
