#pragma once

#include <boggle/dice.hpp>
#include <boggle/solver.hpp>

#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <vector>

namespace boggle {

struct Constraints {
  struct Range {
    std::int64_t least = 0;
    std::int64_t most = std::numeric_limits<std::int64_t>::max();
  };

  Range words = {};
  Range points = {};
  int longest = 0;                        ///< Some word has at least this many letters.
  std::vector<std::string> include = {};  ///< Each of these is valid on the board.
  bool no_dead_tiles = false;             ///< Every tile is in some word.
  bool common = false;                    ///< Only common words count for all but `include`.
  bool inoffensive = false;  ///< No slur or obscenity can be traced, in the list or not, but
                             ///< for one that is inside a word to include.
  std::vector<std::string> exclude = {};  ///< None of these can be traced, in the list or not.
};

struct Roll {
  Board board;
  Totals totals;  ///< Of the words that count.
  /// Empty for a match. Otherwise `board` is only the nearest miss, and this says how it fails.
  std::string shortfall;
  bool complete = true;  ///< False for a miss that the deadline cut short.

  bool is_match() const { return shortfall.empty(); }
};

/// Rolls boards that meet constraints and that the dice can really show. It rerolls while that is
/// cheap, and then turns and swaps dice. Use it from one thread.
class Roller {
public:
  /// Throws `Error` for a range that is empty, or a word to include that can never be valid.
  Roller(Dice dice, const Dictionary& dictionary, Rules rules, Constraints constraints,
         const SolverOptions& options = {});
  ~Roller();
  Roller(Roller&& other) noexcept;
  Roller& operator=(Roller&& other) noexcept;
  Roller(const Roller&) = delete;
  Roller& operator=(const Roller&) = delete;

  /// Board `number` of the seed's series. It gives up after a fixed amount of work, some seconds'
  /// worth, so the result is the same on every machine unless the deadline passes first.
  Roll roll(std::uint64_t seed, std::uint64_t number = 0, const Deadline& deadline = {});

  /// Whether a board from elsewhere meets the constraints.
  Roll assess(const Board& board, const Deadline& deadline = {});

private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace boggle
