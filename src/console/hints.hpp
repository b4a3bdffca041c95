#pragma once

#include <string>
#include <string_view>

namespace boggle::cli {

/// A message of the library's, with any advice at its end put in terms of the command line.
std::string with_hint(std::string_view message);

}  // namespace boggle::cli
