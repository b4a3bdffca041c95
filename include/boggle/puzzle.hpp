#pragma once

#include <boggle/roller.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

struct PuzzleWord {
  std::string text;  ///< In tile form.
  int points;
  std::vector<Cell> path;
};

/// A board on which to find every common word. Each of its tiles is on the path of one.
struct Puzzle {
  Board board;
  std::string theme;                 ///< In tile form, and among the required words; or empty.
  std::vector<PuzzleWord> required;  ///< In order of their text, as the others are.
  std::vector<PuzzleWord> bonus;     ///< The board's other words.
  /// Empty for a puzzle. Otherwise `board` is only the nearest miss, and this says how it fails.
  std::string shortfall = {};
  bool complete = true;  ///< False for a miss that the deadline cut short.
};

struct PuzzleOptions {
  Size size{4, 4};                ///< Up to 64 tiles.
  std::optional<Dice> dice = {};  ///< Without them, any letter may be anywhere.
  bool plain_q = false;           ///< Otherwise Q is the language's, unless a theme needs it plain.
  int rarity = Dictionary::common_rarity;  ///< Of the most obscure word that is required.
  /// They count required words. With no range of words or points, it aims for 1.5 to 4 words a
  /// tile.
  Constraints constraints = {};
  bool allow_offensive = false;
};

/// Use it from one thread.
class PuzzleMaker {
public:
  /// Throws `Error` for options that no board can meet.
  explicit PuzzleMaker(const Dictionary& dictionary, const Rules& rules = {.min_length = 4},
                       const PuzzleOptions& options = {});
  ~PuzzleMaker();
  PuzzleMaker(PuzzleMaker&& other) noexcept;
  PuzzleMaker& operator=(PuzzleMaker&& other) noexcept;
  PuzzleMaker(const PuzzleMaker&) = delete;
  PuzzleMaker& operator=(const PuzzleMaker&) = delete;

  /// Throws `Error` if no puzzle can have this theme. It need not be in the list, and its spaces,
  /// hyphens and apostrophes are dropped.
  void check_theme(std::string_view theme);

  /// Puzzle `number` of the seed's series: the same wherever the list and its rarities are.
  Puzzle make(std::uint64_t seed, std::uint64_t number = 0, std::string_view theme = {},
              const Deadline& deadline = {});

private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace boggle
