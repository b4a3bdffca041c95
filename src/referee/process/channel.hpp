#pragma once

#include "referee/process/process.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace boggle::referee {

/// What a bot has printed on standard error: the start of it, and the last lines.
class Log {
public:
  static constexpr std::size_t most_bytes = std::size_t{64} << 10;

  void append(std::string_view bytes);
  bool is_cut() const { return total_bytes_ > most_bytes; }
  /// Safe to show on a terminal.
  std::string text() const;

  /// What came since the last call, or its end.
  std::string take_latest() { return std::exchange(latest_, {}); }

private:
  std::string start_;
  std::string latest_;
  std::size_t total_bytes_ = 0;
};

/// Lines to and from a bot. Whatever the bot does, no call waits past its limit and no buffer
/// grows without one.
class Channel {
public:
  static constexpr std::size_t longest_line = 4096;

  enum class Event : std::uint8_t {
    line,
    endless_line,  ///< The rest of it is dropped.
    sent,          ///< The last of a message that did not fit the pipe at once has gone.
    time_up,
    closed,
  };

  Channel(const Process& process, Log& log) : process_(process), log_(log) {}

  /// Starts to write; `next` goes on with it. The text must last until `is_sending()` is false.
  void send(std::string_view text);
  bool is_sending() const { return !unsent_.empty(); }
  /// The bytes that were written and that the bot has not read.
  std::size_t unread() const;

  Event next(Clock::time_point limit);
  /// The last line, and when it came.
  std::string_view line() const { return line_; }
  Clock::time_point arrival() const { return arrival_; }
  /// What has come since then.
  std::string_view unfinished_line() const { return std::string_view(buffer_).substr(taken_); }

  /// Drops what the bot has said so far, and the rest of any line that it has begun.
  void discard();
  /// Logs what a bot that has ended left in the pipe.
  void drain_errors();

private:
  std::optional<Event> take_line();
  std::optional<Event> wait(Clock::time_point limit);
  void write_some();
  std::size_t read_errors();

  const Process& process_;
  Log& log_;
  std::string_view unsent_;
  std::string buffer_;
  std::size_t taken_ = 0;
  std::string_view line_;
  Clock::time_point arrival_;
  bool is_skipping_line_ = false;
  bool is_input_open_ = true;
  bool are_errors_open_ = true;
};

}  // namespace boggle::referee
