#pragma once

#include <chrono>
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

/// What counts and what it scores. The defaults are the classic rules. Whether Q means Qu belongs
/// to the `Notation`, since the tiles of a `Board` are literal.
struct Rules {
  int min_length = 3;  ///< In letters; Qu is two.
  /// A preset pays its lowest score below its own minimum, for those who lower `min_length`.
  PointsTable table{{1, 1, 1, 1, 2, 3, 5, 11}, 0};
  bool diagonals = true;
  std::chrono::seconds round_time{180};  ///< For people. A bot has its `Master`'s deadline.

  /// "classic", "big", "super" and "word-hunt".
  static std::vector<std::string_view> preset_names();
  /// Throws `Error` for another name.
  static Rules preset(std::string_view name);

  bool is_long_enough(int letters) const { return letters >= min_length && letters > 0; }
  int points(int letters) const { return is_long_enough(letters) ? table(letters) : 0; }
};

}  // namespace boggle
