#pragma once

#include <boggle/dictionary.hpp>

#include <optional>

namespace boggle {

/// The same words, with rarities by how often people write them in their language. Nothing unless
/// wordfreq's data was built in.
std::optional<Dictionary> rated_by_frequency(const Dictionary& words);

}  // namespace boggle
