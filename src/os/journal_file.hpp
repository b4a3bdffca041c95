#pragma once

#include "os/descriptor.hpp"
#include "text/json.hpp"

#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace boggle {

/// Long work on disk as it is done: a line of JSON with its settings, and then a line for each
/// finished part. A last line with no end was being written when the program died, and is dropped.
/// Everything here throws `Error`.
class JournalFile {
public:
  struct Format {
    std::string_view file_name;
    std::string_view name;  ///< In the first line.
    int version;
    std::string_view work;  ///< For messages, as "tournament".
  };

  /// Opens or creates the journal in a folder, and locks it. One that has begun is refused unless
  /// `resume` is set.
  JournalFile(const std::string& folder, const Format& format, bool resume);
  /// Opens one only to `read` it, even while another program writes.
  JournalFile(const std::string& folder, const Format& format);

  const std::string& path() const { return path_; }
  /// Those that the work began with. Null if the journal is new.
  const Json& settings() const { return settings_; }
  int version() const { return version_; }
  Error bad_start() const;

  /// Writes the first line of a new journal, or gives `take` each further line of an old one.
  void begin(const Json& settings, const std::function<void(const Json&)>& take);
  /// Gives `take` each whole line after the first, and returns the bytes of all whole lines.
  std::size_t read(const std::function<void(const Json&)>& take) const;
  /// Once it returns, the line outlasts the program. Any thread may call it.
  void append(std::string line);
  /// Makes every line outlast a power cut, as `append` does once a second.
  void flush();

private:
  void read_start();
  void cut_after(std::size_t bytes);

  const Format format_;
  const std::string path_;
  Descriptor file_;
  Json settings_;
  int version_ = format_.version;

  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_flush_;
  std::optional<std::string> failure_;
};

}  // namespace boggle
