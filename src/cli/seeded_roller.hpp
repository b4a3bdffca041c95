#pragma once

#include "console/options.hpp"
#include "files/installed.hpp"
#include "text/languages.hpp"

#include <boggle/roller.hpp>

#include <algorithm>
#include <optional>

namespace boggle::cli {

/// Some languages have better words or rarities than release 1.0 had. A seed still gives the board
/// that it gave then, unless by today's words that board does not meet the constraints.
class SeededRoller {
public:
  /// Nothing if today's words would give the same boards.
  static std::optional<Dictionary> first_words(const WordOptions& words,
                                               const Constraints& wanted) {
    if (words.path || words.is_builtin()) return std::nullopt;
    const bool has_new_list = !facts_of(*words.list.language).first_list.package.empty();
    return has_new_list || wanted.common ? first_release_words(words.list) : std::nullopt;
  }

  SeededRoller(const Dice& dice, const Dictionary& words,
               const std::optional<Dictionary>& first_words, const Rules& rules,
               const Constraints& wanted, const SolverOptions& options = {})
      : today_(dice, words, rules, wanted, options) {
    const auto was_word = [&](const std::string& word) { return first_words->contains(word); };
    if (first_words && std::ranges::all_of(wanted.include, was_word))
      first_.emplace(dice, *first_words, rules, wanted, options);
  }

  Roll roll(std::uint64_t seed, std::uint64_t number, const Deadline& deadline) {
    if (first_)
      if (const Roll then = first_->roll(seed, number, deadline); then.is_match())
        if (Roll now = today_.assess(then.board, deadline); now.is_match()) return now;
    return today_.roll(seed, number, deadline);
  }

private:
  Roller today_;
  std::optional<Roller> first_;
};

}  // namespace boggle::cli
