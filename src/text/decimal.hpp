#pragma once

#include <optional>
#include <string_view>

namespace boggle {

/// The number that is all of `text`, such as "0.25" or "1e-5", if there is one.
std::optional<double> to_decimal(std::string_view text);

}  // namespace boggle
