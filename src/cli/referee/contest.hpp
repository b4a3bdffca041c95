#pragma once

// What `match`, `tournament` and `grade` share: who plays, and under what conditions.

#include "cli/referee/options.hpp"
#include "referee/submissions/java_builder.hpp"
#include "referee/tournament/tournament.hpp"

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace boggle::cli {

/// Takes whether each form of the results goes to standard output. Throws `Error` if two do.
void check_one_printed(std::initializer_list<bool> forms);

/// The entrants, compiled and ready to run. From its making on, Ctrl-C throws `Interrupted`.
class Contest {
public:
  /// No bot may see `results_paths`.
  Contest(const ContestOptions& options, std::uint64_t seed,
          const referee::Paths& results_paths = {});

  referee::Series series;
  referee::Conditions conditions;
  std::optional<referee::JavaBuilder> java;  ///< If there are submissions.
  std::vector<referee::Entrant> entrants;

private:
  void compile(const ContestOptions& options, std::span<const referee::Submission> submissions);
};

}  // namespace boggle::cli
