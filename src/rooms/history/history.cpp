#include "rooms/history/history.hpp"

#include "dictionary/as_spelled.hpp"
#include "text/date.hpp"
#include "text/format.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <boggle/notation.hpp>

#include <algorithm>
#include <chrono>
#include <map>
#include <set>

namespace boggle::rooms {
namespace {

Json summary_of(const SeatedRound& seated, std::size_t list) {
  const std::vector<TalliedList>& results = *seated.results;
  const TalliedList& mine = results[list];
  std::string best_word;
  int common = 0;
  for (const TalliedWord& word : mine.words) {
    if (to_utf32(word.judged.word).size() > to_utf32(best_word).size())
      best_word = word.judged.word;
    common += seated.round.is_common(word.judged.word) ? 1 : 0;
  }
  const auto ahead = std::ranges::count_if(
      results, [&](const TalliedList& other) { return other.points > mine.points; });
  return {{"settings", json_of(seated.settings)},
          {"day", seated.settings.day},
          {"puzzle", seated.settings.is_puzzle},
          {"hints", seated.round.lists()[list].hints.size()},
          {"notation", to_string(seated.round.board())},
          {"rows", seated.round.board().rows()},
          {"cols", seated.round.board().cols()},
          {"points", mine.points},
          {"raw_points", mine.raw_points},
          {"words", mine.words.size()},
          {"best_word", as_spelled(best_word, seated.vocabulary->words)},
          {"common_found", common},
          {"common_words", seated.round.common_words(list)},
          {"place", ahead + 1},
          {"players", results.size()}};
}

// Kinds that have no best.
constexpr std::string_view puzzle_kind = "puzzle";
constexpr std::string_view helped_kind = "helped";

std::string kind_of(const SeatedRound& seated, std::size_t list) {
  const Settings& settings = seated.settings;
  if (settings.is_puzzle) return std::string(puzzle_kind);
  if (!seated.round.lists()[list].hints.empty() ||
      seated.round.min_length(list) < seated.round.rules().min_length)
    return std::string(helped_kind);
  return formatted("{} {} {} {} {}", code_of(settings.language), settings.side, settings.rules,
                   settings.seconds, density_names.at(static_cast<std::size_t>(settings.density)));
}

bool counts_for_best(const StoredGame& game) {
  return game.raw_points > 0 && !game.is_replay && game.kind != puzzle_kind &&
         game.kind != helped_kind;
}

Json row_of(const StoredGame& game, bool is_new_best) {
  Json json{{"puzzle", false}, {"hints", 0}};
  json.update(summary_in(game));
  json.update({{"ended_at", game.ended_at}, {"replay", game.is_replay}, {"new_best", is_new_best}});
  return json;
}

Json latest_of(std::span<const StoredGame> games) {
  std::map<std::string_view, std::int64_t> best_of_kind;
  std::set<const StoredGame*> new_bests;
  for (const StoredGame& game : games) {
    if (!counts_for_best(game)) continue;
    std::int64_t& best = best_of_kind.try_emplace(game.kind, game.raw_points).first->second;
    if (game.raw_points > best) new_bests.insert(&game);
    best = std::max(best, game.raw_points);
  }
  constexpr std::size_t most = 200;
  Json latest = Json::array();
  for (auto game = games.rbegin(); game != games.rend() && latest.size() < most; ++game)
    if (is_shown(*game)) latest.push_back(row_of(*game, new_bests.contains(&*game)));
  return latest;
}

/// The kind that was played most comes first.
Json bests_of(std::span<const StoredGame> games) {
  struct Kind {
    const StoredGame* best;
    std::size_t games = 0;
  };
  std::map<std::string_view, Kind> by_name;
  for (const StoredGame& game : games) {
    if (!counts_for_best(game)) continue;
    Kind& kind = by_name.try_emplace(game.kind, Kind{&game}).first->second;
    if (game.raw_points > kind.best->raw_points) kind.best = &game;
    ++kind.games;
  }
  std::multimap<std::size_t, const StoredGame*, std::greater<>> by_games;
  for (const auto& [name, kind] : by_name) by_games.emplace(kind.games, kind.best);
  Json bests = Json::array();
  for (const auto& [count, best] : by_games) bests.push_back(row_of(*best, false));
  return bests;
}

bool is_solved_puzzle(const StoredGame& game, Json& summary) {
  return game.kind == puzzle_kind && summary["common_found"] == summary["common_words"];
}

/// The days whose puzzles were solved in time.
std::set<Day> solved_days(std::span<const StoredGame> games) {
  std::set<Day> solved;
  for (const StoredGame& game : games) {
    if (game.kind != puzzle_kind || game.is_replay) continue;
    Json summary = summary_in(game);
    if (!summary["day"].is_string() || !is_solved_puzzle(game, summary)) continue;
    if (const auto day = day_of(summary["day"].get<std::string>())) solved.insert(*day);
  }
  return solved;
}

/// It holds until that day's puzzle is missed.
int streak_on(Day day, const std::set<Day>& solved) {
  int streak = static_cast<int>(solved.count(day));
  while (solved.contains(day -= std::chrono::days(1))) ++streak;
  return streak;
}

Json totals_of(std::span<const StoredGame> games, const std::set<Day>& solved) {
  std::int64_t words = 0;
  std::string longest_word;
  std::set<std::string> puzzles;
  for (const StoredGame& game : games) {
    Json summary = summary_in(game);
    if (summary["notation"].is_string() && is_solved_puzzle(game, summary))
      puzzles.insert(summary["notation"].get<std::string>());
    if (summary["words"].is_number_integer()) words += summary["words"].get<int>();
    if (const std::string word = summary["best_word"].is_string() ? summary["best_word"] : "";
        to_utf32(word).size() > to_utf32(longest_word).size())
      longest_word = word;
  }
  int longest_streak = 0;
  for (const Day day : solved)
    if (!solved.contains(day + std::chrono::days(1)))
      longest_streak = std::max(longest_streak, streak_on(day, solved));
  return {{"games", std::ranges::count_if(games, is_shown)},
          {"words", words},
          {"longest_word", longest_word},
          {"puzzles", puzzles.size()},
          {"longest_streak", longest_streak}};
}

}  // namespace

Json summary_in(const StoredGame& game) {
  Json json = Json::parse(game.summary, nullptr, false);
  const auto has = [&](const char* name, auto is_of_type) {
    return json.contains(name) && (json[name].*is_of_type)();
  };
  const bool is_sound = has("settings", &Json::is_object) && has("notation", &Json::is_string) &&
                        has("points", &Json::is_number);
  return is_sound ? json : Json();
}

bool is_replay(const Settings& settings, const Board& board, const std::string& player,
               const Storage& storage) {
  if (settings.day.empty()) return !settings.board.empty();
  const std::string notation = to_string(board);
  return std::ranges::any_of(storage.games(player), [&](const StoredGame& game) {
    return game.summary.find(notation) != npos && summary_in(game)["notation"] == notation;
  });
}

std::vector<StoredGame> games_of(const Room& room, std::int64_t unix_time) {
  if (!room.current || !room.current->results) return {};
  const SeatedRound& seated = *room.current;
  std::vector<StoredGame> games;
  // A go at the board of the day is kept even with no word, since the next is a replay.
  const auto is_worth_keeping = [&](std::size_t list) {
    const Round::List& its = seated.round.lists()[list];
    return !its.words.empty() || !its.refused.empty() || !seated.settings.day.empty();
  };
  for (std::size_t list = 0; list < seated.seats.size(); ++list)
    if (const Seat& seat = seated.seats[list]; seat.is_person() && is_worth_keeping(list))
      games.push_back({seat.player, room.id, room.round_number, unix_time, kind_of(seated, list),
                       seated.is_replay, (*seated.results)[list].raw_points,
                       dump(summary_of(seated, list))});
  return games;
}

Json history_of(std::vector<StoredGame> games, const std::string& today, Notes& log) {
  std::erase_if(games, [&](const StoredGame& game) {
    if (!summary_in(game).is_null()) return false;
    log.emplace_back(
        formatted("a damaged game is left out of a history; it ended at {}", game.ended_at));
    return true;
  });
  std::ranges::stable_sort(games, {}, &StoredGame::ended_at);
  const std::set<Day> solved = solved_days(games);
  return {{"games", latest_of(games)},
          {"bests", bests_of(games)},
          {"streak", streak_on(parse_day(today), solved)},
          {"totals", totals_of(games, solved)}};
}

}  // namespace boggle::rooms
