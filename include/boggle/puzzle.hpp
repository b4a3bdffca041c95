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
  std::string spelled = {};   ///< In capitals, with its accents.
  bool is_sensitive = false;  ///< A bonus word that counts if it is found, but is not for print.
};

/// A board on which to find every common word. Each of its tiles is on the path of one.
struct Puzzle {
  static constexpr int hardest = 5;
  static constexpr int usual_min_length = 4;

  Board board;
  std::string theme;                 ///< In tile form, and among the required words; or empty.
  std::vector<PuzzleWord> required;  ///< In order of their text, as the others are.
  std::vector<PuzzleWord> bonus;     ///< The board's other words.
  /// Empty for a puzzle. Otherwise `board` is only the nearest miss, and this says how it fails.
  std::string shortfall = {};
  bool complete = true;  ///< False for a miss that the deadline cut short.
  int difficulty = 0;    ///< From 1 to `hardest`.
  std::string date = {}, title = {};
  Notes notes = {};  ///< On a board of one's own: what a board that was made would not have.
};

/// What is asked of one puzzle. Any of it may be left out.
struct PuzzlePlan {
  /// As "2027-01-31". It takes the place of the puzzle's number in choosing the board.
  std::string date = {};
  std::string theme = {};
  std::string title = {};
  int difficulty = 0;
  std::optional<Board> board = {};  ///< One's own, in place of a search.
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
  std::optional<Board> shape = {};  ///< Its size and holes take the place of `size`.
  /// Words that are only bonus words, and words that are required wherever they can be traced. They
  /// change no board that still meets the constraints, and nor do those of `Constraints::exclude`.
  std::vector<std::string> demoted = {}, required = {};
};

/// Use it from one thread.
class PuzzleMaker {
public:
  /// Throws `Error` for options that no board can meet.
  explicit PuzzleMaker(const Dictionary& dictionary,
                       const Rules& rules = {.min_length = Puzzle::usual_min_length},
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
  Puzzle make(const PuzzlePlan& plan, std::uint64_t seed, std::uint64_t number = 0,
              const Deadline& deadline = {});

private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace boggle
