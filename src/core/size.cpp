#include "core/size.hpp"

#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/limits.hpp>
#include <boggle/notation.hpp>

#include <cmath>

namespace boggle {

Size checked_size(std::int64_t rows, std::int64_t cols, std::size_t line) {
  if (rows < 1 || cols < 1)
    throw Error(formatted("a board of {}x{} has no cells", rows, cols), line);
  if (rows > limits::board_side || cols > limits::board_side)
    throw Error(ErrorCode::past_limit,
                formatted("a board of {}x{} is past the limit of {} rows or columns", rows, cols,
                          with_commas(limits::board_side)),
                line);
  return {static_cast<int>(rows), static_cast<int>(cols)};
}

std::string size_text(Size size) { return formatted("{}x{}", size.rows, size.cols); }

std::optional<Size> square_of(std::size_t cells) {
  const auto side = static_cast<int>(std::sqrt(static_cast<double>(cells)));
  const Size square{side, side};
  return cells > 0 && square.cell_count() == cells ? std::optional(square) : std::nullopt;
}

Size parse_size(std::string_view text) {
  for (const std::string_view times : {"x", "X", "×"}) {
    const std::size_t at = text.find(times);
    if (at == std::string_view::npos) continue;
    const auto rows = to_number<std::int64_t>(trimmed(text.substr(0, at)));
    const auto cols = to_number<std::int64_t>(trimmed(text.substr(at + times.size())));
    if (rows && cols) return checked_size(*rows, *cols);
  }
  throw Error(formatted("{} is not a size such as 4x4 (rows, then columns)", in_quotes(text)));
}

}  // namespace boggle
