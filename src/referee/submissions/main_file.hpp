#pragma once

// Which of a student's files is the one to grade, and whether it was handed in as the course asks.

#include "referee/submissions/submission.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace boggle::referee {

inline constexpr std::string_view lab_class = "BoggleSolver";
inline constexpr std::string_view championship_class = "MyBogglePlayer";

bool is_main_name(std::string_view file_name);
/// Whether a path has a word such as "old" or "backup".
bool looks_set_aside(std::string_view path);

struct MainFile {
  std::string path;
  std::string_view class_name;
  std::vector<std::string> rivals = {};  ///< Other files that differ, and could have been it.
};

/// Throws `Error` with what the student should hear.
MainFile main_file_of(const Submission& submission);

/// Empty if the names are right. `full_class` is the class with the package that it declares.
std::string fault_of_format(const MainFile& main, std::string_view full_class);

}  // namespace boggle::referee
