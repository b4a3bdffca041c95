#pragma once

#include "referee/play.hpp"

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace boggle::referee {

/// What is kept of a `Play`: a few dozen bytes, since a championship has tens of thousands.
struct Sheet {
  std::vector<bool> has_word;
  std::vector<std::string> some_illegal;
  Totals totals;
  microseconds time{};
  std::uint32_t illegal = 0;
  std::bitset<fault_names.size()> faults;
};

/// One bot's tournament.
struct Record {
  struct FaultCount {
    std::size_t rounds = 0;
    std::size_t first_round = 0;
    std::string first_reason;
  };

  /// The times at which points are counted up go in equal ratios, from 10 µs to all that is
  /// allowed.
  static constexpr std::size_t moments = 48;

  std::string name;
  std::vector<Sheet> sheets = {};  ///< A bot plays its rounds in order.
  std::array<FaultCount, fault_names.size()> faults = {};
  std::array<std::int64_t, moments> points_gained = {};  ///< Since the moment before.
  std::vector<Play::Mark> race = {};                     ///< Of `Results::race_round`.
  microseconds cpu{};
  std::size_t peak_bytes = 0;
};

struct Results {
  std::uint64_t seed;
  microseconds time;
  bool cancels;  ///< As the rules say.
  std::vector<KeyedBoard> boards = {};
  std::vector<Record> records = {};
  microseconds floor{};        ///< The time of a bot that answers at once.
  std::size_t race_round = 0;  ///< The one with the most words, which the page replays.

  bool has_finished(std::size_t bot) const { return records[bot].sheets.size() == boards.size(); }

  /// Adds the bot's next round. Threads may add for different bots at once.
  void add(std::size_t bot, const Play& play);

  /// The time of one of `Record::moments`, in microseconds.
  double moment(std::size_t index) const;
};

}  // namespace boggle::referee
