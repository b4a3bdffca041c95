#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace boggle {

/// The words of one list as people type it, without its numbering, bullets, points and marks.
std::vector<std::string> words_on(std::string_view text);
/// The same for a list that has no name in it, so that a dot or a hyphen parts two words.
std::vector<std::string> claimed_words(std::string_view text);

}  // namespace boggle
