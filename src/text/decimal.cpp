#include "text/decimal.hpp"

#include <fast_float/fast_float.h>

#include <cmath>

namespace boggle {

// libc++ has no `from_chars` for these before version 20, and `strtod` follows the locale.
std::optional<double> to_decimal(std::string_view text) {
  double number = 0;
  const char* const first = text.data();
  const char* const last = first + text.size();
  const auto [stop, error] = fast_float::from_chars(first, last, number);
  if (error != std::errc{} || stop != last || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace boggle
