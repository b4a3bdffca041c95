#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace boggle::notation {

/// A board that is written as a JSON or Python list, as plain rows. Nothing for any other text.
std::optional<std::string> rows_of_list(std::string_view text);

}  // namespace boggle::notation
