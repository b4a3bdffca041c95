#pragma once

#include "referee/process/sandbox.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace boggle::referee {

struct Assignment;

enum class Site : std::uint8_t { none, canvas, moodle, blackboard, gradescope };

/// In the order of `Site`.
inline constexpr std::array<std::string_view, 5> site_names{"none", "canvas", "moodle",
                                                            "blackboard", "gradescope"};

/// As a course site knows them.
struct Student {
  std::string name;
  std::string id = {};
  bool is_late = false;
  Site site = Site::none;
  std::string feedback_path = {};  ///< In an archive that the site takes back, if it takes one.
};

/// Texts by their paths.
using Files = std::map<std::string, std::string>;

/// What became of a student's source code.
struct Build {
  std::vector<Student> students = {};
  const Assignment* assignment = nullptr;  ///< Known once there is a main file.
  bool is_recursive = false;
  bool has_score_of = false;
  std::filesystem::path main_file = {};  ///< A copy under its right name, if there was one.
  Files own_sources = {};                ///< Less the course's files and earlier tries.
  std::string format_fault = {};
  std::string warnings = {};
  std::string error = {};               ///< If there is one, there is no program.
  std::string excuse = {};              ///< Why the error may be no fault of the student's.
  std::vector<std::string> notes = {};  ///< What an instructor should look at.
};

struct Entrant {
  std::string name;
  Confined program;
  std::string identity;    ///< What must be the same for a tournament to resume.
  std::string files = {};  ///< The same, of its sources and of what it may read.
  std::optional<Build> build = {};

  bool can_run() const { return !build || build->error.empty(); }
  std::vector<Student> students() const {
    if (build) return build->students;
    return {Student{name}};
  }
  /// Whether its code is compiled only as it runs, and so is slow at first.
  bool needs_warm_up() const;
};

bool is_built_in(std::string_view name);

/// Reads a built-in name, a path to a program, or NAME=COMMAND. Built-in players run as
/// `boggle_program bot NAME`. Throws `Error`.
Entrant parse_entrant(std::string_view text, const std::string& boggle_program);

/// Of the files at or below these paths, but for those at or below `left_out`.
std::string fingerprint_of_files(const Paths& paths, const Paths& left_out);

/// `name` with control characters escaped. Throws `Error` if it is empty or past the limit.
std::string checked_name(std::string_view name);

}  // namespace boggle::referee
