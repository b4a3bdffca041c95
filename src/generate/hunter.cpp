// A numbered run must be the same on every machine, so no choice here may depend on a clock, a
// kernel or a float.

#include <boggle/hunter.hpp>

#include "generate/planter.hpp"
#include "generate/ranking.hpp"
#include "generate/tray.hpp"
#include "generate/turning.hpp"

#include <algorithm>
#include <array>

namespace boggle {
namespace {

/// Scores that were met lately. A cool run tries the same few hundred moves again and again.
class ScoreCache {
public:
  struct Entry {
    std::uint64_t key = 0;
    Totals totals;
  };

  static std::uint64_t key_of(const Board& board) {
    std::uint64_t key = 1;
    for (const Tile tile : board.tiles()) {
      key = (key + tile) * 0x9e3779b97f4a7c15;
      key ^= key >> 29;
    }
    return key;
  }

  Entry& slot(std::uint64_t key) { return entries_[key % size]; }

private:
  static constexpr std::size_t size = 1 << 13;
  std::vector<Entry> entries_{size};
};

Board transformed(const Board& board, unsigned way) {
  std::vector<Tile> cells;
  std::vector<Bonus> bonuses;
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) {
      const Cell from = turned({row, col}, board.size(), way);
      cells.push_back(board.tile(from));
      bonuses.push_back(board.bonus(from));
    }
  }
  return Board(board.size(), std::move(cells), board.tile_set()).with_bonuses(std::move(bonuses));
}

}  // namespace

class Hunter::Search {
public:
  Search(Dice dice, Dictionary dictionary, Rules rules, Goal goal, const SolverOptions& options)
      : dice_(std::move(dice)),
        dictionary_(std::move(dictionary)),
        rules_(std::move(rules)),
        solver_(dictionary_, rules_, options),
        goal_(goal) {}

  Hunt run(Random random, const Deadline& deadline, const Listener& improved) {
    const auto cells = static_cast<std::int64_t>(dice_.size().cell_count());
    const std::int64_t steps = std::clamp<std::int64_t>(
        cells * cells * std::min<std::int64_t>(cells, 1000) * 2, 600, 200'000);
    Place home = place_of(first_tray_ ? *first_tray_ : Tray(dice_, random));
    ScoredBoard best{home.tray.board(), home.totals};
    const auto notice = [&](const Place& place) {
      if (worth(place.totals) <= worth(best.totals)) return;
      best = {place.tray.board(), place.totals};
      if (improved) improved(best);
    };

    for (int leg = 0; leg < legs && !deadline.has_passed(); ++leg) {
      Tray start = home.tray;
      if (!included_.empty())
        start = planted_tray(random).value_or(start);
      else if (leg > 0 || !first_tray_)
        start.rearrange(random);
      const Place peak = anneal(place_of(std::move(start)), steps, random, deadline, notice);
      if (worth(peak.totals) + tolerated_loss(temperature(home, between_legs), random) >=
          worth(home.totals))
        home = peak;
    }
    return {{canonical(best.board), best.totals}, !deadline.has_passed()};
  }

  void start_from(const Board& board) {
    if (!included_.empty()) refuse_both();
    Random random(0);
    Tray tray(dice_, random);
    tray.show(board, random);
    first_tray_ = std::move(tray);
  }

  void include(std::span<const std::string> words) {
    if (words.empty()) return;
    if (first_tray_ && included_.empty()) refuse_both();
    included_ = words_to_plant(words, dictionary_, rules_);
    Random random(0);
    first_tray_ = planted_tray(random);
    if (first_tray_) return;
    included_.clear();
    throw Error(ErrorCode::no_match,
                "no way turned up to lay the words to include; the board may be too small, or the "
                "dice may lack their tiles");
  }

private:
  [[noreturn]] static void refuse_both() {
    throw Error("a hunt starts from a board or includes words, not both");
  }

  std::optional<Tray> planted_tray(Random& random) const {
    for (int attempt = 0; attempt < 200; ++attempt)
      if (Tray tray(dice_, random); tray.plant(included_, rules_.diagonals, random)) return tray;
    return std::nullopt;
  }

  static constexpr std::int64_t scale = 64;
  static constexpr int legs = 12;
  // Temperatures, in thousandths of a tile's share of the score.
  static constexpr std::int64_t hottest = 380;
  static constexpr std::int64_t coolest = 120;
  static constexpr std::int64_t between_legs = 250;

  struct Place {
    Tray tray;
    Totals totals;
  };

  Place place_of(Tray tray) {
    const Totals totals = solver_.score(tray.board());
    return {std::move(tray), totals};
  }

  /// A tile's share of the score is the one scale that every size, list and table has.
  std::int64_t temperature(const Place& place, std::int64_t thousandths) const {
    const auto cells = static_cast<std::int64_t>(dice_.size().cell_count());
    return (worth(place.totals) / cells + scale / 2) * thousandths / 1000;
  }

  /// Returns the best place on the way.
  template <class Notice>
  Place anneal(Place here, std::int64_t steps, Random& random, const Deadline& deadline,
               const Notice& notice) {
    Place peak = here;
    notice(peak);
    for (std::int64_t step = 0; step < steps && here.tray.can_move() && !deadline.has_passed();) {
      const std::int64_t heat = temperature(here, hottest + (coolest - hottest) * step / steps);
      try_moves(here.tray, random);
      for (const Trial& trial : trials_) {
        ++step;
        if (worth(trial.totals) + tolerated_loss(heat, random) < worth(here.totals)) continue;
        here.tray.make(trial.move);
        here.totals = trial.totals;
        if (worth(here.totals) > worth(peak.totals)) notice(peak = here);
        break;
      }
    }
    return peak;
  }

  struct Trial {
    Tray::Move move;
    std::uint64_t key;
    Totals totals;
  };

  std::int64_t worth(Totals totals) const { return scale * figure_of(totals, goal_); }

  /// Most moves are refused, so several are scored at once, which the kernels do faster.
  void try_moves(const Tray& tray, Random& random) {
    boards_.clear();
    for (Trial& trial : trials_) {
      trial.move = tray.propose(random);
      Board board = tray.board_after(trial.move);
      trial.key = ScoreCache::key_of(board);
      const ScoreCache::Entry& known = cache_.slot(trial.key);
      trial.totals = known.key == trial.key ? known.totals : Totals{.complete = false};
      if (!trial.totals.complete) boards_.push_back(std::move(board));
    }
    std::array<Totals, batch_size> totals;
    solver_.score(boards_, std::span(totals).first(boards_.size()));
    for (std::size_t scored = 0; Trial & trial : trials_) {
      if (!trial.totals.complete) trial.totals = totals[scored++];
      cache_.slot(trial.key) = {trial.key, trial.totals};
    }
  }

  static constexpr std::size_t batch_size = 5;

  const Dice dice_;
  const Dictionary dictionary_;
  const Rules rules_;
  Solver solver_;
  const Goal goal_;
  std::optional<Tray> first_tray_;
  std::vector<std::u32string> included_;
  ScoreCache cache_;
  std::array<Trial, batch_size> trials_{};
  std::vector<Board> boards_;
};

Hunter::Hunter(Dice dice, Dictionary dictionary, Rules rules, Goal goal,
               const SolverOptions& options)
    : search_(std::make_unique<Search>(std::move(dice), std::move(dictionary), std::move(rules),
                                       goal, options)) {}

Hunter::~Hunter() = default;
Hunter::Hunter(Hunter&& other) noexcept = default;
Hunter& Hunter::operator=(Hunter&& other) noexcept = default;

Hunt Hunter::run(std::uint64_t seed, std::uint64_t number, const Deadline& deadline,
                 const Listener& improved) {
  return search_->run(Random(seed, number), deadline, improved);
}

void Hunter::start_from(const Board& board) { search_->start_from(board); }

void Hunter::include(std::span<const std::string> words) { search_->include(words); }

Board canonical(const Board& board) {
  Board first = board;
  for (unsigned way = 1; way < ways_to_turn(board.size()); ++way)
    if (Board other = transformed(board, way); to_string(other) < to_string(first))
      first = std::move(other);
  return first;
}

}  // namespace boggle
