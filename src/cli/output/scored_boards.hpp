#pragma once

#include <boggle/hunter.hpp>

namespace boggle::cli {

/// The board, its words and its points, with tabs between them.
std::string line_of(const ScoredBoard& scored);

/// A line for each board, with the summary on standard error. A terminal gets the first board as a
/// drawing instead, with the summary below it.
void print_boards(std::span<const ScoredBoard> boards, const std::string& summary);

}  // namespace boggle::cli
