#include "cli/screen.hpp"

#include "console/console.hpp"
#include "os/file.hpp"
#include "os/interrupt.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>

namespace boggle::cli {

Screen::Screen() {
  if (!output_is_terminal() || ::tcgetattr(STDIN_FILENO, &before_) != 0)
    throw Error("`boggle play` needs a terminal; `boggle tally` takes words from a pipe");
  catch_interrupts();
  termios raw = before_;
  raw.c_lflag &= ~tcflag_t{ICANON | ECHO};
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  // Ctrl-Z and Ctrl-\ would return to the shell with no chance to tidy up.
  raw.c_cc[VSUSP] = raw.c_cc[VQUIT] = _POSIX_VDISABLE;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  write_all(STDOUT_FILENO, "\x1b[?1049h");
}

Screen::~Screen() {
  write_all(STDOUT_FILENO, "\x1b[?1049l");
  // What was being typed as the time ran out must not reach the shell.
  ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &before_);
}

void Screen::draw(std::string_view text) {
  if (text == shown_) return;
  shown_ = text;
  std::string frame = "\x1b[H";
  for (const char c : text) frame += c == '\n' ? std::string("\x1b[K\n") : std::string(1, c);
  print(frame + "\x1b[J");
}

std::string Screen::keys(std::chrono::milliseconds time) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  const bool has_keys = ::poll(&input, 1, static_cast<int>(time.count())) > 0;
  throw_if_interrupted();
  if (!has_keys) return {};
  std::array<char, 256> bytes{};
  const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count <= 0) return "\x04";

  std::string keys(bytes.data(), static_cast<std::size_t>(count));
  for (std::size_t start = 0; (start = keys.find('\x1b')) != std::string::npos;) {
    const std::size_t end = keys.find_first_not_of("0123456789;", start + 2);
    keys.erase(start, end == std::string::npos ? end : end + 1 - start);
  }
  return keys;
}

}  // namespace boggle::cli
