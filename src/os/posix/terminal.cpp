#include "os/terminal.hpp"

#include "os/descriptor.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>

namespace boggle {

const std::string_view end_of_input_keys = "Ctrl-D";

void prepare_standard_streams() {}

bool is_terminal(int fd) { return ::isatty(fd) == 1; }

std::optional<std::size_t> terminal_columns(int fd) {
  winsize size{};
  if (::ioctl(fd, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

struct Keyboard::Settings : termios {};

Keyboard::Keyboard() : before_(std::make_unique<Settings>()) {
  ::tcgetattr(standard_input, before_.get());
  Settings raw = *before_;
  raw.c_lflag &= ~tcflag_t{ICANON | ECHO};
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  // Ctrl-Z and Ctrl-\ would return to the shell with no chance to tidy up.
  raw.c_cc[VSUSP] = raw.c_cc[VQUIT] = _POSIX_VDISABLE;
  ::tcsetattr(standard_input, TCSANOW, &raw);
}

Keyboard::~Keyboard() { ::tcsetattr(standard_input, TCSAFLUSH, before_.get()); }

std::optional<std::string> Keyboard::keys(std::chrono::milliseconds time) {
  pollfd input{standard_input, POLLIN, 0};
  if (::poll(&input, 1, static_cast<int>(time.count())) <= 0) return "";
  std::array<char, 256> bytes{};
  const std::size_t count = read_some(standard_input, bytes).value_or(0);
  if (count == 0) return std::nullopt;
  return std::string(bytes.data(), count);
}

}  // namespace boggle
