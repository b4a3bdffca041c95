#pragma once

#include "referee/process/sandbox.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace boggle::referee {

/// What became of a student's source code.
struct Build {
  bool has_right_name = true;
  bool is_for_4x4 = false;  ///< The championship's text promises no other size.
  std::string warnings = {};
  std::string error = {};  ///< If there is one, there is no program.
};

struct Entrant {
  std::string name;
  Confined program;
  std::string identity;  ///< What must be the same for a tournament to resume.
  std::optional<Build> build = {};

  bool can_run() const { return !build || build->error.empty(); }
};

bool is_built_in(std::string_view name);

/// Reads a built-in name, a path to a program, or NAME=COMMAND. Built-in players run as
/// `boggle_program bot NAME`. Throws `Error`.
Entrant parse_entrant(std::string_view text, const std::string& boggle_program);

/// Sixteen hexadecimal digits that change if the text does.
std::string fingerprint(std::string_view text);

/// `name` with control characters escaped. Throws `Error` if it is empty or past the limit.
std::string checked_name(std::string_view name);

}  // namespace boggle::referee
