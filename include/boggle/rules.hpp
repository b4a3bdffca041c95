#pragma once

#include <chrono>
#include <map>
#include <string_view>
#include <vector>

namespace boggle {

/// What a word is worth, by its length in letters.
class PointsTable {
public:
  /// `figures` are for 1, 2, 3… letters. Each further letter adds `extra` to the last one.
  /// Throws `Error` if there is no figure, or one is negative or past the limit.
  PointsTable(std::vector<int> figures, int extra);

  /// Reads "0,0,1,1,2,3,5,11" or "0,0,0,1,+1". Throws `Error`.
  static PointsTable parse(std::string_view text);

  int operator()(int letters) const;
  const std::vector<int>& figures() const { return figures_; }
  int extra() const { return extra_; }

private:
  std::vector<int> figures_;
  int extra_;
};

/// What letters in tile form are worth. One that is not listed is worth 1.
using LetterValues = std::map<char32_t, int>;

/// `values`, with those changed that "A=1,B=3" names. Throws `Error`.
LetterValues parse_letter_values(std::string_view text, LetterValues values = {});

/// What counts and what it scores. The defaults are the classic rules.
struct Rules {
  int min_length = 3;  ///< In letters; Qu is two.
  /// A preset pays its lowest score below its own minimum, for those who lower `min_length`.
  PointsTable table{{1, 1, 1, 1, 2, 3, 5, 11}, 0};
  bool diagonals = true;
  std::chrono::seconds round_time{180};  ///< For people. A bot has its `Master`'s deadline.
  /// With any, a word scores its letters and the bonuses of its best path, on top of the table.
  LetterValues letter_values = {};
  bool plain_q = false;  ///< For the `Notation` of boards, whose tiles are then literal.
  bool cancels = true;   ///< A word that several players found scores for none of them.

  /// "classic", "big", "super", "word-hunt" and "ruzzle".
  static std::vector<std::string_view> preset_names();
  /// Throws `Error` for another name.
  static Rules preset(std::string_view name);

  bool is_long_enough(int letters) const { return letters >= min_length && letters > 0; }
  /// For its length alone.
  int points(int letters) const { return is_long_enough(letters) ? table(letters) : 0; }
};

}  // namespace boggle
