#pragma once

#include <boggle/dictionary.hpp>

#include <optional>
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

  /// A board that has none of these has no offensive word, in a list or out of it. Nothing for a
  /// language that has none listed.
  std::optional<Dictionary> roots() const;

  /// Its time goes by the size of the list's graph, and not by the number of its words. The
  /// alphabet stays as it is.
  Dictionary removed_from(const Dictionary& list) const;

private:
  class Remover;

  Folding folding_;
  bool may_have_accents_;
  std::unordered_set<std::string> words_;
  std::vector<std::string> starts_;
  std::vector<std::string> parts_;
};

}  // namespace boggle
