#pragma once

// Results as files. Names and what bots printed stay text in each.

#include "referee/grading/exam.hpp"
#include "referee/tournament/standings.hpp"

#include <span>
#include <string>

namespace boggle::referee {

std::string as_json(const Results& results, std::span<const Standing> standings);
std::string as_csv(std::span<const Standing> standings);
/// One page, with no script and nothing to load.
std::string as_html(const Results& results, std::span<const Standing> standings);

std::string as_json(std::span<const Grade> grades);
std::string as_csv(std::span<const Grade> grades);

}  // namespace boggle::referee
