#pragma once

// Where the words are in a word list's text.

#include "dictionary/prefault.hpp"

#include <boggle/error.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

/// What may be words, in the order of the text, which they point into.
struct ListEntries {
  std::vector<std::string_view> words;
  std::vector<double> counts;  ///< One for each word, or none.
  std::size_t phrases = 0;     ///< Lines that were skipped for having several tokens.
  std::string_view first_phrase;
  std::optional<std::string> warning;
};

/// Whether `text` is a JSON or Python list or object.
bool is_nested_list(std::string_view text);

/// The entries of such a text. They point into `storage`, which must be empty.
ListEntries find_listed_entries(std::string_view text, std::string& storage);

/// Decides the layout once for all of tidy `text`, and takes its entries.
ListEntries find_entries(std::string_view text, Prefault prefault);

}  // namespace boggle
