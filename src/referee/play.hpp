#pragma once

#include "referee/series.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace boggle::referee {

using std::chrono::microseconds;

enum class Fault : std::uint8_t {
  crash,
  timeout,
  startup,
  compile,
  memory,
  children,
  guessing,
  late,
  garbage,
  flood,
};

/// In the order of `Fault`.
inline constexpr std::array<std::string_view, 10> fault_names{
    "crash",    "timeout",  "startup", "compile", "memory",
    "children", "guessing", "late",    "garbage", "flood"};

constexpr std::string_view name_of(Fault fault) {
  return fault_names.at(static_cast<std::size_t>(fault));
}

struct Incident {
  Fault fault;
  std::string reason;
};

/// What one bot did on one board.
struct Play {
  /// The first `words` had come by `time`.
  struct Mark {
    microseconds time;
    std::size_t words;
  };

  std::vector<WordIndex> words;  ///< The valid ones, as they came.
  std::vector<Mark> marks;
  std::vector<std::string> illegal;
  std::vector<Incident> incidents;
  microseconds time{};  ///< Until `done`, or all that was allowed.
  microseconds cpu{};
  std::size_t peak_bytes = 0;

  bool has(Fault fault) const { return std::ranges::count(incidents, fault, &Incident::fault) > 0; }
};

}  // namespace boggle::referee
