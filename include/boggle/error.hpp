#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

/// Bad input or a limit reached. `what()` names the place and the cause, and has no control
/// characters, so it is safe to print.
class Error : public std::runtime_error {
public:
  /// `line` counts from 1; 0 and an empty `file` mean unknown.
  explicit Error(std::string_view cause, std::size_t line = 0, std::string_view file = {});

  const std::string& cause() const { return cause_; }
  const std::string& file() const { return file_; }
  std::size_t line() const { return line_; }

  /// The same error, placed in `file`.
  Error in(std::string_view file) const { return Error(cause_, line_, file); }

private:
  std::string cause_;
  std::string file_;
  std::size_t line_;
};

/// What a reader skipped or assumed, a sentence each, for the user to see.
using Notes = std::vector<std::string>;

}  // namespace boggle
