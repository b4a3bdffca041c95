#pragma once

#include "generate/record_search.hpp"
#include "os/journal_file.hpp"

#include <string>

namespace boggle::cli {

/// The state of `boggle best --out`, in the format of docs/formats.md. All throws `Error`.
class HuntJournal {
public:
  HuntJournal(const std::string& folder, bool resume);

  /// Of the search that is resumed.
  std::optional<std::uint64_t> seed() const;

  /// Starts the file, or checks that it is of this task and gives `search` what it holds.
  void begin(const RecordSearch::Task& task, RecordSearch& search);

  void append(const RecordSearch::Finished& finished);
  /// Takes the best boards, which may be from runs that were cut short.
  void end(std::span<const ScoredBoard> boards);

private:
  JournalFile file_;
};

}  // namespace boggle::cli
