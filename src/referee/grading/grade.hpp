#pragma once

#include "referee/entrant.hpp"
#include "referee/grading/checkstyle.hpp"
#include "referee/grading/findings.hpp"
#include "referee/grading/rubric.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace boggle::referee {

struct Mark {
  RubricItem item;
  std::optional<double> points = {};  ///< Nothing if the instructor must give them.
  std::string reason = {};            ///< Why they were lost, or not given.
};

/// The time for a board of our takes one, two and three.
using TakeTimes = std::array<std::optional<microseconds>, 3>;

struct Grade {
  Student student;
  Findings findings = {};
  /// For each item of the rubric, less those about source code if it is a bot with none.
  std::vector<Mark> marks = {};
  std::string warnings = {};
  TakeTimes takes = {};

  bool passed() const;
  double points() const;
  double possible_points() const;
  /// Whether a mark that is normally ours is left to the instructor.
  bool is_unfinished() const;
};

/// One for each student of the entrant.
std::vector<Grade> grades_of(const Entrant& entrant, const Findings& findings,
                             const StyleErrors& style, const Rubric& rubric);

}  // namespace boggle::referee
