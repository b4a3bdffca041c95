#pragma once

#include "dictionary/offensive.hpp"

#include <boggle/solver.hpp>
#include <boggle/verdict.hpp>

#include <optional>

namespace boggle {

/// A word list as a game has it. What the host does not allow is not in `words` at all, so no
/// solver, hint, total or opponent can come upon it. Its sensitive words have `sensitive_rarity`.
struct Vocabulary {
  Vocabulary(const Dictionary& list, bool allow_offensive)
      : banned(allow_offensive ? std::nullopt : std::optional<OffensiveWords>(list.folding())),
        words(banned ? censored(list) : list) {}

  bool bans(std::string_view word) const { return banned && banned->contains(word); }
  static bool is_sensitive(const FoundWord& word) { return word.rarity == sensitive_rarity; }

  Judgement judge(std::string_view typed, const Board& board, const Rules& rules,
                  const Deadline& deadline = {}) const {
    Judgement judged = boggle::judge(typed, board, words, rules, deadline);
    if (judged.verdict == Verdict::not_a_word && bans(judged.word)) {
      judged.reason = "this game leaves out slurs and obscenities";
      judged.phrase = {"banned"};
    }
    return judged;
  }

  std::optional<OffensiveWords> banned;
  Dictionary words;
};

}  // namespace boggle
