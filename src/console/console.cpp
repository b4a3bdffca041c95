#include "console/console.hpp"

#include "os/descriptor.hpp"
#include "os/terminal.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace boggle::cli {
namespace {

using namespace std::chrono_literals;

std::mutex printing;

bool takes_escapes(int fd) { return is_terminal(fd) && environment("TERM") != "dumb"; }

std::size_t width_of(int fd) {
  return terminal_columns(fd).value_or(to_number<std::size_t>(environment("COLUMNS")).value_or(80));
}

}  // namespace

bool print(std::string_view text) {
  const std::scoped_lock lock(printing);
  if (write_all(standard_output, text)) return true;
  if (is_pipe_closed(standard_output)) return false;
  throw write_failure("standard output");
}

void end_with_error(const Error& error) {
  printing.lock();
  print_error(takes_escapes(standard_error) ? "\r\x1b[K" : "");  // A progress bar may be there.
  note(error);
  std::_Exit(static_cast<int>(Exit::error));
}

void print_or_end(std::string_view text, Exit exit_so_far) {
  if (!print(text)) std::_Exit(static_cast<int>(exit_so_far));
}

void print_if_full(std::string& text) {
  if (text.size() < 1 << 16) return;
  print_or_end(text);
  text.clear();
}

void print_error(std::string_view text) { write_all(standard_error, text); }

void note(const Note& message) {
  print_error(formatted("boggle: {}{}\n", printable(message),
                        message.setting.empty() ? "" : formatted(" (--{})", message.setting)));
}

void note(const Error& error) {
  const bool has_many = error.code() == ErrorCode::several_boards;
  note(Note(formatted("{}{}", error.what(), has_many ? "; `boggle score` takes many" : ""))
           .see(error.setting()));
}

void show(const Notes& notes) {
  for (const Note& message : notes) note(message);
}

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

void ask_for_input(std::string_view what) {
  if (input_is_terminal()) note(formatted("type {}, and then {}", what, end_of_input_keys));
}

bool input_is_terminal() { return is_terminal(standard_input); }
bool output_is_terminal() { return is_terminal(standard_output); }
std::size_t terminal_width() { return width_of(standard_output); }

std::string styled(std::string_view text, Style style) {
  static const bool has_colour = takes_escapes(standard_output) && environment("NO_COLOR").empty();
  if (!has_colour) return std::string(text);
  return formatted("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text);
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

std::string indented(std::string_view text, std::size_t spaces) {
  std::string lines;
  while (!text.empty()) lines.append(spaces, ' ').append(take_until(text, '\n')) += '\n';
  return lines;
}

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)),
      next_draw_(std::chrono::steady_clock::now() + 200ms),
      next_log_(next_draw_ + 10s) {}

void ProgressBar::advance(std::size_t steps) {
  show(static_cast<double>(++steps_done_) / static_cast<double>(steps));
}

void ProgressBar::show(double fraction, std::string_view detail) {
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_) return;
  next_draw_ = now + 50ms;
  if (!takes_escapes(standard_error)) {
    if (detail.empty() || now < next_log_) return;
    next_log_ = now + 1min;
    print_error(formatted("{}: {}\n", label_, detail));
    return;
  }

  if (label_.size() + detail.size() + 10 > width_of(standard_error)) detail = {};
  const std::string ending = detail.empty() ? "" : formatted("  {}", detail);
  const std::size_t taken = label_.size() + ending.size() + 8;
  const std::size_t length =
      std::min<std::size_t>(std::max(width_of(standard_error), taken) - taken, 40);
  std::string bar;
  for (std::size_t i = 0; i < length; ++i)
    bar += static_cast<double>(i) < fraction * static_cast<double>(length) ? "█" : "░";
  print_error(formatted("\r{} {} {:3.0f}%{}\x1b[K", label_, bar, 100 * fraction, ending));
  is_drawn_ = true;
}

void ProgressBar::clear() {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(is_drawn_, false)) print_error("\r\x1b[K");
}

}  // namespace boggle::cli
