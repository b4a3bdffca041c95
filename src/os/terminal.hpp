#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace boggle {

/// Has the standard streams carry UTF-8 and escape codes, and leave line ends alone.
void prepare_standard_streams();

bool is_terminal(int fd);
std::optional<std::size_t> terminal_columns(int fd);

/// What a user types to end standard input.
extern const std::string_view end_of_input_keys;

/// While it lives, keys come from the terminal at standard input as they are pressed, with no echo.
class Keyboard {
public:
  Keyboard();
  /// Drops what was typed but not taken, so that it does not reach the shell.
  ~Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  /// What was typed within the time, in UTF-8. Nothing if the terminal has gone.
  static std::optional<std::string> keys(std::chrono::milliseconds time);

private:
  struct Settings;
  std::unique_ptr<Settings> before_;
};

}  // namespace boggle
