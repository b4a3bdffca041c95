#include "referee/process/channel.hpp"

#include "os/interrupt.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace boggle::referee {

void Log::append(std::string_view bytes) {
  constexpr std::size_t most_latest = 4096;
  total_bytes_ += bytes.size();
  start_ += bytes.substr(0, most_bytes - start_.size());
  latest_ += bytes;
  if (latest_.size() > most_latest) latest_.erase(0, latest_.size() - most_latest);
}

std::string Log::text() const {
  std::string text = printable_lines(start_);
  if (is_cut())
    text += formatted("[{} more were not kept]\n", counted(total_bytes_ - most_bytes, "byte"));
  return text;
}

void Channel::send(std::string_view text) {
  unsent_ = text;
  write_some();
}

void Channel::write_some() {
  const ssize_t count = ::write(process_.input(), unsent_.data(), unsent_.size());
  if (count >= 0) unsent_.remove_prefix(static_cast<std::size_t>(count));
  if (count < 0 && errno == EPIPE) is_input_open_ = false;
}

std::size_t Channel::unread() const {
  int bytes = 0;
  ::ioctl(process_.input(), FIONREAD, &bytes);
  return static_cast<std::size_t>(bytes) + unsent_.size();
}

Channel::Event Channel::next(Clock::time_point limit) {
  while (true) {
    if (const auto event = take_line()) return *event;
    buffer_.erase(0, std::exchange(taken_, 0));
    if (const auto event = wait(limit)) return *event;
  }
}

std::optional<Channel::Event> Channel::take_line() {
  for (std::size_t end = 0; (end = buffer_.find('\n', taken_)) != std::string::npos;) {
    const std::size_t start = std::exchange(taken_, end + 1);
    if (std::exchange(is_skipping_line_, false)) continue;
    line_ = trimmed(std::string_view(buffer_).substr(start, end - start), " \t\r");
    return end - start > longest_line ? Event::endless_line : Event::line;
  }
  if (unfinished_line().size() <= longest_line) return std::nullopt;
  taken_ = buffer_.size();
  if (std::exchange(is_skipping_line_, true)) return std::nullopt;
  return Event::endless_line;
}

std::optional<Channel::Event> Channel::wait(Clock::time_point limit) {
  using namespace std::chrono_literals;
  throw_if_interrupted();
  const std::chrono::nanoseconds left = limit - Clock::now();
  if (left <= 0ns) return Event::time_up;

  // Only one thread is woken by Ctrl-C; the others must look for themselves.
  const timespec nap{0, std::min<std::chrono::nanoseconds>(left, 100ms).count()};
  std::array<pollfd, 3> pipes{
      {{process_.output(), POLLIN, 0},
       {are_errors_open_ ? process_.errors() : -1, POLLIN, 0},
       {is_sending() && is_input_open_ ? process_.input() : -1, POLLOUT, 0}}};
  if (::ppoll(pipes.data(), pipes.size(), &nap, nullptr) <= 0) return std::nullopt;
  if (pipes[0].revents != 0) {
    if (!read_available(process_.output(), buffer_)) return Event::closed;
    arrival_ = Clock::now();
  }
  if (pipes[1].revents != 0) read_errors();
  if (pipes[2].revents == 0) return std::nullopt;
  write_some();
  return is_sending() ? std::nullopt : std::optional(Event::sent);
}

std::size_t Channel::read_errors() {
  std::string bytes;
  are_errors_open_ = read_available(process_.errors(), bytes);
  log_.append(bytes);
  return bytes.size();
}

void Channel::drain_errors() {
  while (read_errors() > 0) continue;
}

void Channel::discard() {
  read_available(process_.output(), buffer_);
  if (!unfinished_line().empty()) is_skipping_line_ = buffer_.back() != '\n';
  buffer_.clear();
  taken_ = 0;
}

}  // namespace boggle::referee
