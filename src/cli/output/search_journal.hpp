#pragma once

// What the journals of a hunt and of a proof share.

#include "os/journal_file.hpp"

#include <boggle/hunter.hpp>

namespace boggle::cli {

/// Those that decide a score.
Json rules_setting(const Rules& rules);

/// Throws `Error` unless the journal has each of the wanted settings.
void require_same(const Json& wanted, const Json& found, const JournalFile& file, bool resumes);

/// Throws `Error` if the board's score is another.
void check_score(const ScoredBoard& scored, Solver& solver);

ScoredBoard scored_board_in(const Json& entry, Folding folding);

}  // namespace boggle::cli
