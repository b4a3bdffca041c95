#include "player/claims.hpp"

#include "text/quoting.hpp"
#include "text/utf8.hpp"

#include <algorithm>

namespace boggle {

Claims::Claims(const AnswerKey& key, Folding folding)
    : key_(&key), folding_(folding), is_claimed_(key.size()) {
  valid_.reserve(key.size());
}

void Claims::refuse(std::string_view word) {
  constexpr std::size_t longest_kept = 64;
  std::string shown =
      to_utf8(to_utf32(printable(word.substr(0, 4 * longest_kept))).substr(0, longest_kept));
  if (std::ranges::count(illegal_, shown) == 0) illegal_.push_back(std::move(shown));
}

void Claims::add(std::string_view word) {
  if (is_guessing()) return;
  std::optional<WordIndex> index = key_->find(word);
  if (!index) {
    const std::optional<std::string> folded = folding_(word);
    index = folded ? key_->find(*folded) : std::nullopt;
    if (!index) refuse(folded ? *folded : word);
  }
  if (!index || is_claimed_[*index]) return;
  is_claimed_[*index] = true;
  valid_.push_back(*index);
  totals_.words += 1;
  totals_.points += key_->points(*index);
}

}  // namespace boggle
