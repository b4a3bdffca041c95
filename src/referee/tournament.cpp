#include "referee/tournament.hpp"

#include "core/interrupt.hpp"
#include "core/text.hpp"
#include "player/protocol.hpp"
#include "referee/limits.hpp"
#include "referee/schedule.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <mutex>

namespace boggle::referee {
namespace {

std::vector<Puzzle> shake(const Series& series, std::uint64_t first, std::size_t count) {
  if (count * series.dice.size().cells() > limits::total_cells)
    throw Error(fmt::format("the boards are past the limit of {} cells in all",
                            with_commas(limits::total_cells)));
  Solver solver(series.dictionary, series.rules, {.paths = false});
  std::vector<Puzzle> puzzles;
  puzzles.reserve(count);
  while (puzzles.size() < count) {
    throw_if_interrupted();
    puzzles.push_back(puzzle_of(series.dice.shake(series.seed, first + puzzles.size()), solver));
  }
  return puzzles;
}

std::string fingerprint(std::string_view text) {
  return fmt::format("fingerprint {:016x}", XXH3_64bits(text.data(), text.size()));
}

Journal::Settings settings_of(const Tournament& tournament, const Results& results) {
  std::vector<std::string> players;
  for (const Entrant& entrant : tournament.entrants)
    players.push_back(printable(entrant.name + '=' + entrant.identity));
  std::string boards;
  for (const Puzzle& puzzle : results.puzzles) boards += to_string(puzzle.board) + '\n';
  const std::string_view opening = tournament.conditions.opening;
  const std::size_t rules = opening.find("min-length");
  const std::size_t words = opening.find("\nwords ");
  return {{"--rounds", std::to_string(tournament.rounds)},
          {"--seed", std::to_string(results.seed)},
          {"--time", fmt::format("{}us", results.time.count())},
          {"--warm-up", std::to_string(tournament.conditions.warm_up.size())},
          {"dice and size", fingerprint(boards)},
          {"players", fmt::format("{}", fmt::join(players, ", "))},
          {"rules", std::string(opening.substr(rules, words - rules))},
          {"word list", fingerprint(opening.substr(words))}};
}

/// The median time of a bot that has nothing to look for: pipes, wake-ups and the referee.
microseconds measure_floor(const Tournament& tournament) {
  const Dictionary no_use = Dictionary::of(std::vector<std::string>{"A"});
  Conditions conditions{.time = std::chrono::seconds(1), .sandbox = tournament.conditions.sandbox};
  conditions.set_game(no_use, {});
  Solver solver(no_use);
  const Puzzle puzzle = puzzle_of(parse_board("xxxx/xxxx/xxxx/xxxx"), solver);
  const Entrant idler = parse_entrant("take-three");

  std::vector<microseconds> times(201);
  for_each_bot(1, 1, [&](std::size_t, int core) {
    Contestant contestant(idler, conditions, core);
    for (microseconds& time : times) time = contestant.play(puzzle).time;
  });
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace

Puzzle puzzle_of(Board board, Solver& solver) {
  if (std::ranges::count(board.cells(), TileSet::wildcard) > 0)
    throw Error("bots cannot be given a board with a wildcard");
  AnswerKey key(solver.solve(board));
  return {std::move(board), std::move(key)};
}

std::vector<Puzzle> Series::puzzles(std::size_t count) const { return shake(*this, 0, count); }

std::vector<Puzzle> Series::warm_up(std::size_t count) const {
  return shake(*this, limits::rounds, count);
}

Results Tournament::run() const {
  const std::size_t plays = entrants.size() * rounds;
  if (plays > limits::plays)
    throw Error(
        fmt::format("players times rounds is past the limit of {}", with_commas(limits::plays)));
  Results results{series.seed, conditions.time, series.puzzles(rounds)};
  for (const Entrant& entrant : entrants) results.records.push_back({entrant.name});
  if (journal != nullptr) journal->begin(settings_of(*this, results), results);
  results.floor = measure_floor(*this);

  std::mutex progress_mutex;
  std::size_t played = 0;
  for (const Record& record : results.records) played += record.sheets.size();

  for_each_bot(entrants.size(), jobs, [&](std::size_t bot, int core) {
    Contestant contestant(entrants[bot], conditions, core);
    for (std::size_t round = results.records[bot].sheets.size(); round < rounds; ++round) {
      Play play = contestant.play(results.puzzles[round]);
      if (round + 1 == rounds) contestant.retire(play);
      if (journal != nullptr) journal->append(bot, round, play);
      results.add(bot, play);
      throw_if_interrupted();

      const std::scoped_lock lock(progress_mutex);
      if (progress) progress(static_cast<double>(++played) / static_cast<double>(plays));
    }
    if (keep_log) keep_log(bot, contestant.log());
  });
  return results;
}

}  // namespace boggle::referee
