#include "solver/paths/best_path.hpp"

#include "core/scoring.hpp"
#include "solver/paths/tracer.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/utf8.hpp"

#include <cstdlib>

namespace boggle {
namespace {

/// Goes from a word's last letter back, in reading order, so the first of equal paths is the one
/// that `is_better_path` wants.
class PathChooser {
public:
  PathChooser(std::u32string_view word, const Board& board, const Rules& rules,
              const Deadline& deadline, std::optional<Cell> through)
      : word_(word),
        board_(board),
        diagonals_(rules.diagonals),
        deadline_(deadline),
        through_(through),
        value_of_(rules) {}

  std::vector<Cell> choose() {
    const int reach = through_ ? static_cast<int>(word_.size()) - 1 : limits::board_side;
    const Cell middle = through_.value_or(Cell{});
    const int last_row = std::min(middle.row + reach, board_.rows() - 1);
    const int last_col = std::min(middle.col + reach, board_.cols() - 1);
    for (int row = std::max(middle.row - reach, 0); row <= last_row; ++row)
      for (int col = std::max(middle.col - reach, 0); col <= last_col; ++col)
        if (settles({row, col}, word_.size(), {}, !through_)) return best_;
    return best_;
  }

private:
  std::span<const Cell> path() const { return std::span(path_).subspan(first_); }

  std::size_t steps_to_through(Cell cell) const {
    const int rows = std::abs(cell.row - through_->row);
    const int cols = std::abs(cell.col - through_->col);
    return static_cast<std::size_t>(diagonals_ ? std::max(rows, cols) : rows + cols);
  }

  /// Tries `cell` for the letters before `end`. True once no later path can be better.
  bool settles(Cell cell, std::size_t end, PathPoints points, bool has_passed_through) {
    const std::u32string_view tile = board_.code_points(cell);
    if (!spells(tile, word_, end) || std::ranges::find(path(), cell) != path().end()) return false;
    end -= tile.size();
    has_passed_through = has_passed_through || cell == through_;
    if (!has_passed_through && steps_to_through(cell) > end) return false;
    if (++steps_ % 65536 == 0) check_limits();

    points = points.with_tile(value_of_(word_.substr(end, tile.size())), board_.bonus(cell));
    path_[--first_] = cell;
    if (end == 0 && points.total() > best_points_) {
      best_.assign(path().begin(), path().end());
      best_points_ = points.total();
    }
    const bool is_settled = end == 0
                                ? !board_.has_bonuses()
                                : std::ranges::any_of(steps_for(diagonals_), [&](Cell step) {
                                    return board_.contains(cell + step) &&
                                           settles(cell + step, end, points, has_passed_through);
                                  });
    ++first_;
    return is_settled;
  }

  void check_limits() const {
    if (deadline_.has_passed())
      throw Error(ErrorCode::timed_out,
                  formatted("the time ran out while tracing {}", in_quotes(to_utf8(word_))));
    if (steps_ > most_steps_on(board_)) refuse_paths(board_);
  }

  const std::u32string_view word_;
  const Board& board_;
  const bool diagonals_;
  const Deadline& deadline_;
  const std::optional<Cell> through_;
  const LetterScale value_of_;
  std::array<Cell, limits::word_letters> path_;  ///< Filled from the back.
  std::size_t first_ = limits::word_letters;
  std::uint64_t steps_ = 0;
  std::vector<Cell> best_;
  std::int64_t best_points_ = -1;
};

}  // namespace

std::uint64_t most_steps_on(const Board& board) {
  return limits::bonus_steps + std::uint64_t{1000} * board.tiles().size();
}

void refuse_paths(const Board& board) {
  throw Error(ErrorCode::past_limit, formatted("the board is past the limit of {} paths to compare",
                                               with_commas(most_steps_on(board))));
}

std::vector<Cell> best_path(std::u32string_view word, const Board& board, const Rules& rules,
                            const Deadline& deadline, std::optional<Cell> through) {
  return PathChooser(word, board, rules, deadline, through).choose();
}

}  // namespace boggle
