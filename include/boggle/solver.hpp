#pragma once

#include <boggle/board.hpp>
#include <boggle/deadline.hpp>
#include <boggle/dictionary.hpp>
#include <boggle/rules.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

struct Totals {
  std::int64_t words = 0;
  std::int64_t points = 0;
  bool complete = true;  ///< False if the deadline passed: the board may hold more.

  friend bool operator==(const Totals&, const Totals&) = default;
};

/// A word of a `Solution`, which owns the text and the path.
struct FoundWord {
  std::string_view text;  ///< In tile form: upper case, UTF-8.
  std::span<const Cell> path;
  int letters;
  int points;
  int rarity;  ///< See `Dictionary::rarity`.

  bool is_common() const { return rarity <= Dictionary::common_rarity; }
};

/// The valid words of a board, in order of their text.
class Solution {
public:
  Solution() = default;
  ~Solution() = default;
  // The words point into this object's buffers, which survive a move but not a copy.
  Solution(Solution&&) = default;
  Solution& operator=(Solution&&) = default;
  Solution(const Solution&) = delete;
  Solution& operator=(const Solution&) = delete;

  std::span<const FoundWord> words() const& { return words_; }
  void words() const&& = delete;
  Totals totals() const { return totals_; }

private:
  friend class SolutionWriter;
  std::optional<Dictionary> dictionary_;  ///< The text may be in here, or in `text_`.
  std::vector<FoundWord> words_;
  std::vector<char> text_;
  std::vector<Cell> cells_;
  Totals totals_;
};

struct SolverOptions {
  std::string kernel = {};  ///< One of `Solver::kernels()`; empty for the fastest.
  int threads = 1;          ///< For one huge board. For many boards, give each thread a solver.
  /// Told the fraction of a huge board that is done, by one thread at a time.
  std::function<void(double)> progress = {};
  bool paths = true;  ///< Without them, `solve` is faster. Bonuses bring them anyway.
  /// An index makes boards over ten times as fast, and takes about 100 bytes a word. If this is
  /// off, only a board with a great many paths builds one.
  bool may_index = true;
};

/// Finds the words on boards of any size, choosing the search by the board. It owns the working
/// memory, so keep it between boards and use it from one thread. Once that memory has grown to fit,
/// a board on one thread costs no allocation. A list other than the built-in one has an exception:
/// after enough boards to repay it, a call stops to index the list (docs/word-lists.md). One whose
/// deadline is near does that only if its board has too many paths to do without.
///
/// A board with bonuses throws `Error` unless the rules have letter values.
class Solver {
public:
  /// Throws `Error` for a kernel that is unknown or that this CPU cannot run.
  explicit Solver(Dictionary dictionary, Rules rules = {}, SolverOptions options = {});
  ~Solver();
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// The kernels that this CPU can run, fastest first.
  static std::vector<std::string_view> kernels();
  std::string_view kernel() const;

  Totals score(const Board& board, const Deadline& deadline = {});

  /// Scores `boards[i]` into `totals[i]`. This is the fastest way: neighbouring boards of one size
  /// are searched together, so that one's cache misses hide behind another's work. Boards that keep
  /// within a few tiles of one board, in one call or many, share most of their search.
  void score(std::span<const Board> boards, std::span<Totals> totals,
             const Deadline& deadline = {});

  /// The same for boards of one size whose cells lie in one array, board after board and row after
  /// row. A to Z are the tiles 0 to 25. Throws `Error` for a bad size, or a tile not in `tiles`.
  void score(Size size, std::span<const Tile> cells, std::span<Totals> totals,
             const TileSet& tiles = {}, const Deadline& deadline = {});

  Solution solve(const Board& board, const Deadline& deadline = {});
  /// The same, reusing the memory of `solution`.
  void solve(const Board& board, Solution& solution, const Deadline& deadline = {});

private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace boggle
