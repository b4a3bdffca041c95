#pragma once

#include <boggle/error.hpp>
#include <boggle/language.hpp>

#include <optional>
#include <span>

namespace boggle::cli {

/// A date as a person or a spreadsheet wrote it.
struct TypedDate {
  int year, month, day;   ///< The year is 0 if it was left out.
  bool may_swap = false;  ///< As in 1/2/2027, whose month may be the other number.
  std::string text = {};
  std::size_t line = 0;
};

/// Nothing if it does not look like one. Months may be named in English or in the language.
std::optional<TypedDate> typed_date(std::string_view text, Language language);

/// Each as "2027-01-31". The dates of a file share one order of day and month, and one with no year
/// follows the one before it. Throws `Error` for one that is no date, or that could be two.
std::vector<std::string> settled(std::span<const TypedDate> dates, Notes* notes);

}  // namespace boggle::cli
