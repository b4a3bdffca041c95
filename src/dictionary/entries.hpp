#pragma once

// A dictionary taken apart into what a list gave it, and put together again.

#include "dictionary/trie.hpp"

#include <functional>
#include <string>
#include <vector>

namespace boggle {

struct SpelledWord {
  std::string spelling;
  std::uint8_t rarity;
};

/// Each spelling of the words that `keep` wants.
std::vector<SpelledWord> entries_of(const Dictionary& dictionary,
                                    const std::function<bool(std::string_view, int)>& keep);

std::shared_ptr<const Trie> trie_of(std::span<const SpelledWord> entries, Folding folding,
                                    std::string_view notices);

}  // namespace boggle
