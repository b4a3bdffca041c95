#pragma once

// What `match`, `tournament` and `grade` share: who plays, and under what conditions.

#include "cli/dice_options.hpp"
#include "console/command.hpp"
#include "console/options.hpp"
#include "referee/java/workshop.hpp"
#include "referee/tournament.hpp"

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace boggle::cli {

struct FieldOptions {
  std::vector<std::string> players;
  std::optional<std::string> submissions;
  std::vector<std::string> bot_files;
  referee::Paths java_libraries;
  bool no_sandbox = false;
  std::size_t warm_up = 0;
  std::size_t jobs = static_cast<std::size_t>(std::max(core_count() - 1, 1));
  referee::Conditions conditions;

  WordOptions words;
  RuleOptions rules;
  BoardOptions boards;
  DiceOptions dice;

  void declare(Command& command, std::string_view default_time);
  /// `--submissions` and `--jobs`.
  void declare_class(Command& command);
};

/// Takes whether each form of the results goes to standard output. Throws `Error` if two do.
void check_one_printed(std::initializer_list<bool> forms);

/// The entrants, compiled and ready to run. From its making on, Ctrl-C throws `Interrupted`.
class Field {
public:
  /// No bot may see `results_paths`.
  Field(const FieldOptions& options, std::uint64_t seed, const referee::Paths& results_paths = {});

  referee::Series series;
  referee::Conditions conditions;
  std::vector<referee::Entrant> entrants;

private:
  void compile(const FieldOptions& options, std::span<const referee::Submission> submissions);

  std::optional<referee::Workshop> workshop_;
};

}  // namespace boggle::cli
