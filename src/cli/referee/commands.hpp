#pragma once

#include "cli/referee/options.hpp"

namespace boggle::cli {

Exit run_match(const MatchOptions& args);
Exit run_tournament(const TournamentOptions& args);
Exit run_grade(const GradeOptions& args);
Exit run_kit(const KitOptions& args);

}  // namespace boggle::cli
