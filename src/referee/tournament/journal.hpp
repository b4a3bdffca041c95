#pragma once

#include "os/journal_file.hpp"
#include "referee/tournament/results.hpp"

#include <map>
#include <optional>
#include <string>

namespace boggle::referee {

/// A tournament's rounds on disk as they end, a line of JSON each, after a line of its settings.
/// docs/formats.md has the format. Everything here throws `Error`.
class Journal {
public:
  /// What two runs must share to be one tournament. Keys and values are stored, so their forms
  /// must not change.
  using Settings = std::map<std::string, std::string>;

  Journal(const std::string& folder, bool resume);

  const std::string& path() const { return file_.path(); }
  /// Nothing if the journal is new.
  std::optional<std::uint64_t> seed() const;

  /// Starts a new journal, or checks the settings of an old one and adds its rounds to `results`.
  void begin(const Settings& settings, Results& results);

  /// Any thread may call it.
  void append(std::size_t bot, std::size_t round, const Play& play);
  void flush() { file_.flush(); }

private:
  JournalFile file_;
  Settings settings_;
};

}  // namespace boggle::referee
