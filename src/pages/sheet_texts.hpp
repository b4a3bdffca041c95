#pragma once

// The words on a puzzle's sheet, from sheet_texts.json. They are model-translated.

#include "text/json.hpp"

#include <boggle/language.hpp>

#include <vector>

namespace boggle {

const Json& sheet_texts(Language language);

/// From January on, in the form that they have in a date.
std::vector<std::string> month_names(Language language);

/// "January 31, 2027" for "2027-01-31". Empty for no date.
std::string long_date(std::string_view date, Language language);

}  // namespace boggle
