#pragma once

// Standard output for results, and standard error for all else.

#include "console/exit.hpp"

#include <boggle/error.hpp>

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace boggle::cli {

/// Writes at once, so pass large pieces. False if the reader has gone, as `head` does, so that the
/// exit code can still tell the answer. Any other failure throws `Error`.
bool print(std::string_view text);
/// For output that may go on for long: if the reader has gone, the program ends there.
void print_or_end(std::string_view text, Exit exit_so_far = Exit::done);

/// Ends the program from any thread, though never in the middle of a `print`.
[[noreturn]] void end_with_error(const Error& error);

/// Prints and clears `text` once it is large enough to be worth a write.
void print_if_full(std::string& text);

void print_error(std::string_view text);

/// A line on standard error, with the program's name before it and control characters escaped.
void note(const Note& message);
void note(const Error& error);
void show(const Notes& notes);

/// Empty if it is not set.
std::string_view environment(const char* name);

/// Says what to type and how to end it, if a person is at standard input.
void ask_for_input(std::string_view what);

bool input_is_terminal();
bool output_is_terminal();
std::size_t terminal_width();

enum class Style : std::uint8_t { bold = 1, dim = 2, red = 31, green = 32, cyan = 36 };

/// `text` in a style, if standard output takes colour.
std::string styled(std::string_view text, Style style);

/// `text` and the spaces that fill it out to `width` columns.
std::string padded(std::string_view text, std::size_t width);

/// Each line of `text`, after some spaces.
std::string indented(std::string_view text, std::size_t spaces);

/// A bar on standard error, if that is a terminal. Quick work never shows it, and it leaves no
/// trace. Threads may share one.
class ProgressBar {
public:
  explicit ProgressBar(std::string label);
  ~ProgressBar() { clear(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  /// A `detail` is for work that may take hours, so a log gets a line of it once a minute.
  void show(double fraction, std::string_view detail = {});
  /// Shows that one more of `steps` equal parts is done.
  void advance(std::size_t steps);
  void clear();

private:
  std::mutex mutex_;
  std::atomic<std::size_t> steps_done_ = 0;
  std::string label_;
  std::chrono::steady_clock::time_point next_draw_;
  std::chrono::steady_clock::time_point next_log_;
  bool is_drawn_ = false;
};

}  // namespace boggle::cli
