#include "referee/tournament/tournament.hpp"

#include "dictionary/fingerprint.hpp"
#include "os/interrupt.hpp"
#include "referee/limits.hpp"
#include "referee/schedule.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"

#include <unistd.h>

#include <atomic>
#include <deque>

namespace boggle::referee {
namespace {

constexpr std::size_t boards_in_a_turn = 5;
constexpr std::size_t most_alive = 128;  ///< Each takes four of a usual 1,024 descriptors.

struct Seat {
  Seat(std::size_t its_bot, const Entrant& entrant, const Conditions& conditions, int core)
      : bot(its_bot), contestant(entrant, conditions, core) {}

  std::size_t bot;
  Contestant contestant;
};

/// A quarter of the machine's, since the bots may yet grow.
std::size_t memory_to_share() {
  return static_cast<std::size_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE)) / 4;
}

Journal::Settings settings_of(const Tournament& tournament, const Results& results) {
  std::vector<std::string> players;
  std::string files;
  for (const Entrant& entrant : tournament.entrants) {
    players.push_back(printable(entrant.name + '=' + entrant.identity));
    files += entrant.files + '\n';
  }
  std::string boards;
  for (const KeyedBoard& keyed : results.boards) boards += to_string(keyed.board) + '\n';
  const Rules& rules = tournament.series.rules;
  const Conditions& conditions = tournament.conditions;
  return {
      {"seed", std::to_string(results.seed)},
      {"rounds", std::to_string(tournament.rounds)},
      {"time", formatted("{}us", results.time.count())},
      {"memory", std::to_string(conditions.memory_bytes >> 20)},
      {"warm_up", std::to_string(conditions.is_warm_up_as_needed ? 0 : conditions.warm_up.size())},
      {"rules", formatted("--min-length {} --points {},+{}{}", rules.min_length,
                          joined(rules.table.figures(), ","), rules.table.extra(),
                          rules.diagonals ? "" : " --no-diagonals")},
      {"words", fingerprint(tournament.series.dictionary)},
      {"boards", fingerprint(boards)},
      {"files", fingerprint(files)},
      {"players", joined(players, ", ")}};
}

/// The median time of a bot that has nothing to look for: pipes, wake-ups and the referee.
microseconds measure_floor(const Tournament& tournament) {
  const Dictionary no_use = Dictionary::of(std::vector<std::string>{"A"});
  Conditions conditions{.time = std::chrono::seconds(1), .sandbox = tournament.conditions.sandbox};
  conditions.set_game(no_use, {});
  Solver solver(no_use);
  const KeyedBoard keyed = with_key(parse_board("xxxx/xxxx/xxxx/xxxx"), solver);
  const Entrant idler = parse_entrant("take-three", tournament.conditions.boggle_program);

  std::vector<microseconds> times(201);
  for_each_bot(1, 1, [&](std::size_t, int core) {
    Contestant contestant(idler, conditions, core);
    for (microseconds& time : times) time = contestant.play(keyed).time;
  });
  std::ranges::sort(times);
  return times[times.size() / 2];
}

/// Gives every bot turns until it has finished.
void play_in_heats(const Tournament& tournament, const Results& results,
                   const std::function<void(Seat&)>& take_turn) {
  const std::size_t bots = tournament.entrants.size();
  const std::size_t cores = std::min({tournament.jobs, bots, usable_cores().size()});
  const std::size_t most_seats =
      std::min((bots + cores - 1) / cores, std::max<std::size_t>(most_alive / cores, 1));
  const std::size_t most_bytes = memory_to_share() / cores;
  std::atomic<std::size_t> next_bot = 0;
  const auto play_heat = [&](std::deque<Seat>& seats, int core) {
    for (std::size_t bytes = 0; seats.size() < most_seats && bytes <= most_bytes;) {
      const std::size_t bot = next_bot++;
      if (bot >= bots) break;
      take_turn(seats.emplace_back(bot, tournament.entrants[bot], tournament.conditions, core));
      bytes += results.records[bot].peak_bytes;
    }
    while (!std::ranges::all_of(seats,
                                [&](const Seat& seat) { return results.has_finished(seat.bot); }))
      std::ranges::for_each(seats, take_turn);
  };
  for_each_bot(cores, cores, [&](std::size_t, int core) {
    while (next_bot < bots) {
      std::deque<Seat> seats;
      const auto keep_logs = [&] {
        for (const Seat& seat : seats) tournament.keep_log(seat.bot, seat.contestant.log());
      };
      try {
        play_heat(seats, core);
      } catch (...) {
        next_bot = bots;
        keep_logs();
        throw;
      }
      keep_logs();
    }
  });
}

}  // namespace

Results Tournament::run() const {
  const std::size_t plays = entrants.size() * rounds;
  if (plays > limits::plays)
    throw Error(ErrorCode::past_limit, formatted("players times rounds is past the limit of {}",
                                                 with_commas(limits::plays)));
  Results results{series.seed, conditions.time, series.rules.cancels, series.boards(rounds)};
  results.race_round = static_cast<std::size_t>(
      std::ranges::max_element(results.boards, {},
                               [](const KeyedBoard& keyed) { return keyed.key.size(); }) -
      results.boards.begin());
  for (const Entrant& entrant : entrants) results.records.push_back({entrant.name});
  if (journal != nullptr) journal->begin(settings_of(*this, results), results);
  results.floor = measure_floor(*this);

  std::atomic<std::size_t> played = 0;
  for (const Record& record : results.records) played += record.sheets.size();

  const auto take_turn = [&](Seat& seat) {
    seat.contestant.set_paused(false);
    for (std::size_t count = 0; count < boards_in_a_turn && !results.has_finished(seat.bot);
         ++count) {
      const std::size_t round = results.records[seat.bot].sheets.size();
      Play play = seat.contestant.play(results.boards[round]);
      if (round + 1 == rounds) seat.contestant.retire(play);
      if (journal != nullptr) journal->append(seat.bot, round, play);
      results.add(seat.bot, play);
      throw_if_interrupted();
      if (progress) progress(static_cast<double>(++played) / static_cast<double>(plays));
    }
    seat.contestant.set_paused(true);
  };

  play_in_heats(*this, results, take_turn);
  if (journal != nullptr) journal->flush();
  return results;
}

}  // namespace boggle::referee
