#pragma once

#include <boggle/dictionary.hpp>

#include <optional>

namespace boggle {

/// The words in one of wordfreq's files, in groups. Each is a centibel rarer than the one before.
std::vector<std::vector<std::string>> read_wordfreq(std::string_view gzip);

/// The same words, with rarities by how often people write them in their language. Nothing unless
/// wordfreq's data was built in.
std::optional<Dictionary> rated_by_frequency(const Dictionary& words);

}  // namespace boggle
