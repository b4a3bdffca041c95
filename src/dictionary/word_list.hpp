#pragma once

#include "dictionary/prefault.hpp"
#include "dictionary/trie.hpp"

#include <boggle/dictionary.hpp>

#include <memory>
#include <string_view>

namespace boggle {

/// Builds the trie of a word list's tidy text. `name` is for notes and errors, and may be empty.
std::shared_ptr<const Trie> read_word_list(std::string_view text, std::string_view name,
                                           const WordListOptions& options, Notes* notes,
                                           Prefault prefault = nullptr);

}  // namespace boggle
