#pragma once

#include <boggle/board.hpp>
#include <boggle/deadline.hpp>
#include <boggle/dictionary.hpp>
#include <boggle/rules.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

/// The first of these that applies to a word.
enum class Verdict : std::uint8_t {
  too_short,
  not_on_board,  ///< The board lacks a tile for it.
  not_adjacent,
  die_reused,  ///< It can be traced only by using a die twice.
  not_a_word,
  valid,
};

/// "too-short", "not-on-board" and so on.
std::string_view name_of(Verdict verdict);

struct Judgement {
  std::string word;  ///< In tile form, or as typed if it is not all letters.
  Verdict verdict = Verdict::valid;
  std::string reason = {};      ///< In words that a player can act on; empty if valid.
  std::vector<Cell> path = {};  ///< For a word that can be traced, in the list or not: its best.
  int points = 0;
  Phrase phrase = {};  ///< Of the reason.
};

/// Judges a word as typed. Throws `Error` if the word is past the length limit, or if the deadline
/// passes, which takes a contrived board.
Judgement judge(std::string_view word, const Board& board, const Dictionary& dictionary,
                const Rules& rules = {}, const Deadline& deadline = {});

/// Judges the word that a path spells, as when a player drags it, and scores it by that path. A
/// wildcard stands for the letter that scores most. Throws `Error` for a cell off the board.
Judgement judge_path(std::span<const Cell> path, const Board& board, const Dictionary& dictionary,
                     const Rules& rules = {});

}  // namespace boggle
