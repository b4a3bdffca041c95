#pragma once

#include "setup/setup.hpp"
#include "text/json.hpp"

namespace boggle {

/// `request`, changed by an object of options as Python or JavaScript names them. One that is null
/// is left out. Throws `Error` for one that is bad, or not among the settings that `allowed` names.
Request with_options(Request request, const Json& options, std::string_view allowed);

/// From the fields that have the names of its members. Throws `Error`.
PuzzlePlan plan_in(const Json& json, Setup& setup);

}  // namespace boggle
