#pragma once

// Dates as "2027-01-31".

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace boggle {

using Day = std::chrono::sys_days;

/// Nothing unless there is such a day, and it is written in just that way.
std::optional<Day> day_of(std::string_view date);
/// The same, but it throws `Error`.
Day parse_day(std::string_view date);
std::string date_of(std::chrono::year_month_day day);

}  // namespace boggle
