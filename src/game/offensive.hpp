#pragma once

#include <boggle/language.hpp>

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace boggle {

/// The slurs and obscenities that a game leaves out unless its host allows them.
class OffensiveWords {
public:
  explicit OffensiveWords(Folding folding);

  /// For a word in tile form.
  bool contains(std::string_view word) const;

private:
  Folding folding_;
  bool may_have_accents_;
  std::unordered_set<std::string> words_;
  std::vector<std::string> starts_;
  std::vector<std::string> parts_;
};

}  // namespace boggle
