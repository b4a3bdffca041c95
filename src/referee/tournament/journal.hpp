#pragma once

#include "os/file.hpp"
#include "referee/tournament/results.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace boggle::referee {

/// A tournament's rounds on disk as they end, a line of JSON each, after a line of its settings.
/// docs/championship.md has the format. Everything here throws `Error`.
class Journal {
public:
  /// What two runs must share to be one tournament. Keys and values are stored, so their forms
  /// must not change.
  using Settings = std::map<std::string, std::string>;

  /// Opens or creates the journal in a folder, and locks it. One that has begun is refused unless
  /// `resume` is set.
  Journal(const std::string& folder, bool resume);

  /// Nothing if the journal is new.
  std::optional<std::uint64_t> seed() const;

  /// Starts a new journal, or checks the settings of an old one and adds its rounds to `results`.
  void begin(const Settings& settings, Results& results);

  /// Any thread may call it.
  void append(std::size_t bot, std::size_t round, const Play& play);

private:
  void replay(Results& results);
  void write(std::string_view line);

  std::string path_;
  Descriptor file_;
  Settings settings_;
  std::mutex mutex_;
};

}  // namespace boggle::referee
