#pragma once

#include <cstdint>

namespace boggle::cli {

enum class Exit : std::uint8_t {
  done = 0,
  no = 1,     ///< The answer is no.
  error = 2,  ///< Bad usage, bad input or a limit reached.
};

}  // namespace boggle::cli
