#pragma once

#include <boggle/dice.hpp>
#include <boggle/solver.hpp>

#include <cstdint>
#include <functional>
#include <memory>

namespace boggle {

struct ScoredBoard {
  Board board;
  Totals totals;
};

struct Hunt {
  ScoredBoard best;      ///< In `canonical` form.
  bool complete = true;  ///< False if the deadline cut the run short.
};

enum class Goal : std::uint8_t { points, words };

/// Looks for the board that scores most, by simulated annealing. A search is a set of numbered
/// runs that share nothing, so any number of threads or machines can each take some. Use a hunter
/// from one thread.
class Hunter {
public:
  using Listener = std::function<void(const ScoredBoard&)>;

  /// Among the boards that the dice can show. For all boards, pass `Dice::by_frequency`.
  Hunter(Dice dice, Dictionary dictionary, Rules rules = {}, Goal goal = Goal::points,
         const SolverOptions& options = {});
  ~Hunter();
  Hunter(Hunter&& other) noexcept;
  Hunter& operator=(Hunter&& other) noexcept;
  Hunter(const Hunter&) = delete;
  Hunter& operator=(const Hunter&) = delete;

  /// A complete run is the same on every machine. `improved` is told of each better board on the
  /// way.
  Hunt run(std::uint64_t seed, std::uint64_t number, const Deadline& deadline = {},
           const Listener& improved = {});

  /// Has each later run start from this board, and so find none worse. Throws `Error` unless the
  /// dice can show it.
  void start_from(const Board& board);

  /// Has each later run keep to boards that hold these words. Throws `Error` if one could not
  /// count, if no such board turns up, or with `start_from`.
  void include(std::span<const std::string> words);

private:
  class Search;
  std::unique_ptr<Search> search_;
};

/// Of a board's rotations and reflections that keep its shape, the one whose text sorts first.
Board canonical(const Board& board);

}  // namespace boggle
