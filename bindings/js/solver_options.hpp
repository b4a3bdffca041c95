#pragma once

// The options of src/types.ts, as the library's types. What is wrong is an `Error` that names one.

#include "text/json.hpp"

#include <boggle/hunter.hpp>
#include <boggle/roller.hpp>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace boggle::js {

/// So that a mistyped option is not passed over.
void refuse_other_options(const Json& options, std::initializer_list<std::string_view> known);

std::vector<std::string> texts_in(const Json& list, std::string_view name);

/// `form` says what the bytes are: "packed", "list" (of JSON) or "file".
Dictionary dictionary_from(const Json& options, std::string_view form, std::string bytes,
                           Notes& notes);
Rules rules_from(const Json& options);
std::optional<Size> size_from(const Json& options);
Deadline deadline_from(const Json& options);
Constraints constraints_from(const Json& options);
Goal goal_from(const Json& options);
/// Nothing if the options name no dice.
std::optional<Dice> dice_from(const Json& options, const Notation& notation, Notes& notes);
/// JavaScript sends these as text, since they may have 64 bits.
std::uint64_t long_number_from(const Json& options, const char* name);

}  // namespace boggle::js
