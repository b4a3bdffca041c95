#pragma once

#include <boggle/dictionary.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace boggle {

/// A list of `offensive/`.
class OffensiveWords {
public:
  enum class Tier : std::uint8_t {
    banned,     ///< Slurs and obscenities, which a game leaves out.
    sensitive,  ///< Words that a player may find, but that are never asked for or shown.
  };

  explicit OffensiveWords(Folding folding, Tier tier = Tier::banned);

  /// For a word in tile form.
  bool contains(std::string_view word) const;

  /// A board that has none of these has no offensive word, in a list or out of it. Nothing for a
  /// language that has none listed.
  std::optional<Dictionary> roots() const;

  class Matcher;

private:
  Folding folding_;
  bool may_have_accents_;
  std::unordered_set<std::string> words_;
  std::vector<std::string> starts_;
  std::vector<std::string> parts_;
};

/// In a censored list, only the sensitive words have this rarity.
inline constexpr int sensitive_rarity = 255;

/// Without the banned words, and with the sensitive ones marked. Its time goes by the size of the
/// list's graph, and not by the number of its words. The alphabet stays as it is.
Dictionary censored(const Dictionary& list);

}  // namespace boggle
