#pragma once

// The word lists of the system's packages. `Dictionary::installed` is here too.

#include <boggle/dictionary.hpp>

#include <optional>
#include <string>

namespace boggle {

/// The file that `Dictionary::installed` reads.
std::optional<std::string> installed_path(Language language);

/// The words that release 1.0 had for these options, if its list is installed.
std::optional<Dictionary> first_release_words(WordListOptions options);

}  // namespace boggle
