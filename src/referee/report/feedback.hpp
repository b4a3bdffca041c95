#pragma once

// What the terminal, a student's page and Gradescope all say of a grade.

#include "referee/grading/grade.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace boggle::referee {

/// "Finds all words".
std::string title_of(const RubricItem& item);

/// "27 of 30 points", or what there is so far.
std::string total_text(const Grade& grade);

/// The first few, for a note.
std::string some_of(std::span<const std::string> names);

/// The checks that failed, less those that only repeat an earlier one's cause.
std::vector<const Check*> failures_of(const Grade& grade);
/// The first few, a line each, and any advice.
std::string problems_text(const Check& check);

struct Speed {
  std::string_view key;
  std::string_view label;
  microseconds time;
};
/// The player's and the three takes', slowest first; none unless the player was timed.
std::vector<Speed> speeds_of(const Grade& grade);

std::vector<std::string> notes_for_instructor(const Grade& grade);

/// All but the marks. Past `most_shown`, failed checks are only counted.
std::string feedback_text(const Grade& grade, const std::function<std::string(const Board&)>& draw,
                          std::size_t most_shown = SIZE_MAX);

}  // namespace boggle::referee
