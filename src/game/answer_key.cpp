#include "game/answer_key.hpp"

#include <algorithm>

namespace boggle {

AnswerKey::AnswerKey(const Solution& solution) : totals_(solution.totals()) {
  entries_.reserve(solution.words().size());
  for (const FoundWord& word : solution.words()) {
    entries_.push_back({static_cast<std::uint32_t>(text_.size()),
                        static_cast<std::uint32_t>(word.text.size()), word.points});
    text_ += word.text;
  }
  text_.shrink_to_fit();
}

std::optional<WordIndex> AnswerKey::find(std::string_view word) const {
  const auto found = std::ranges::lower_bound(
      entries_, word, {}, [this](const Entry& entry) { return text_of(entry); });
  if (found == entries_.end() || text_of(*found) != word) return std::nullopt;
  return static_cast<WordIndex>(found - entries_.begin());
}

}  // namespace boggle
