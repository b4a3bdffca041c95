#pragma once

#include <boggle/dictionary.hpp>

namespace boggle {

/// Groups of words, each a centibel rarer than the one before.
using WordsByFrequency = std::vector<std::vector<std::string>>;

/// Reads one of wordfreq's files, such as small_fi.msgpack.gz.
WordsByFrequency read_wordfreq(const std::string& path);

/// The same words, with rarities by their frequency. `doubt` tells how many centibels rarer a word
/// is than it seems.
Dictionary rated_by(
    const Dictionary& words, const WordsByFrequency& groups,
    const std::function<std::size_t(const std::string& word, std::size_t group)>& doubt = {});

}  // namespace boggle
