#pragma once

#include <boggle/error.hpp>
#include <cstdint>
#include <string>
#include <vector>

namespace boggle::referee {

enum class Criterion : std::uint8_t {
  finds_some_words,
  finds_all_words,
  recursive_method,
  no_checkstyle_errors,
  compiles_without_warnings,
  right_file_name,
  score_of,
  by_hand,  ///< A column for the instructor to fill in.
};

struct RubricItem {
  std::string name;
  Criterion criterion;
  double points;
};

using Rubric = std::vector<RubricItem>;

/// Carleton's, less recursion, style and the check-in.
Rubric default_rubric();

/// "carleton", or a file as docs/grading.md describes. Throws `Error`.
Rubric rubric_named(const std::string& name_or_path, Notes& notes);

}  // namespace boggle::referee
