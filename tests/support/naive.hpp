#pragma once

#include <boggle/board.hpp>
#include <boggle/rules.hpp>
#include <boggle/solver.hpp>

#include <span>
#include <string>
#include <vector>

namespace boggle::test {

/// The reference: tries each word on the board, with no trie and none of the solver's code.
/// `words` are in tile form, and the result is sorted.
std::vector<std::string> naive_words(const Board& board, std::span<const std::string> words,
                                     const Rules& rules);

/// What a word scores by its best path, of all or of those `through` a cell; -1 if it has none.
std::int64_t naive_points(std::string_view word, const Board& board, const Rules& rules,
                          std::optional<Cell> through = {});
std::int64_t naive_points(std::string_view word, std::span<const Cell> path, const Board& board,
                          const Rules& rules);

Totals totals_of(std::span<const std::string> words, const Rules& rules);

bool is_path_of(std::string_view word, std::span<const Cell> path, const Board& board,
                bool diagonals);

}  // namespace boggle::test
