#pragma once

#include "generate/record_search.hpp"
#include "text/json.hpp"

#include <fstream>
#include <string>

namespace boggle::cli {

/// The state of `boggle best --out`, in the format of docs/boards-to-order.md. All throws `Error`.
class HuntJournal {
public:
  /// Refuses a folder that has a search in it, unless that is to be resumed.
  HuntJournal(const std::string& folder, bool resume);

  /// Of the search that is resumed.
  std::optional<std::uint64_t> seed() const;

  /// Starts the file, or checks that it has these settings and gives `search` what it holds.
  void begin(const Json& settings, const Notation& notation, RecordSearch& search);

  void append(const RecordSearch::Finished& finished);
  /// The best boards, which may be from runs that were cut short.
  void append(std::span<const ScoredBoard> boards);

private:
  void write(const Json& line);

  std::string path_;
  Json settings_;
  std::ofstream file_;
};

Json json_of(std::span<const ScoredBoard> boards);

}  // namespace boggle::cli
