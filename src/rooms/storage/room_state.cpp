#include "rooms/storage/room_state.hpp"

#include "json/answers.hpp"
#include "rooms/history/history.hpp"

#include <boggle/notation.hpp>

#include <cmath>

namespace boggle::rooms {
namespace {

/// Sums of these cannot overflow, whatever has become of the file.
template <class Number>
Number stored_number(const Json& json) {
  constexpr double most = sizeof(Number) == 4 ? 1e9 : 1e15;
  if (!json.is_number_integer() || std::abs(json.get<double>()) > most)
    throw Error("a number is out of range");
  return json.get<Number>();
}

std::map<std::string, int> stored_numbers(const Json& json, const char* name) {
  std::map<std::string, int> numbers;
  const Json object = json.value(name, Json::object());
  for (const auto& entry : object.items()) numbers[entry.key()] = stored_number<int>(entry.value());
  return numbers;
}

milliseconds stored_time(const Json& json) {
  return milliseconds(stored_number<std::int64_t>(json));
}

Json state_json(const Settings& settings) {
  Json json = json_of(settings);
  json["board"] = settings.board;
  json["day"] = settings.day;
  json["puzzle"] = settings.is_puzzle;
  if (settings.own_puzzle) json["own_puzzle"] = json_of(*settings.own_puzzle);
  return json;
}

Settings settings_from(const Json& json) {
  return Settings{.board = json.at("board"),
                  .day = json.at("day"),
                  .is_puzzle = json.value("puzzle", false),
                  .own_puzzle = json.contains("own_puzzle")
                                    ? std::make_shared<PuzzleBook>(book_in(json["own_puzzle"]))
                                    : nullptr}
      .changed_by(settings_change_in(json));
}

Json state_json(const std::vector<Seat>& seats) {
  Json json = Json::array();
  for (const Seat& seat : seats)
    json.push_back({{"id", seat.id},
                    {"name", seat.name},
                    {"player", seat.player},
                    {"level", seat.is_person() ? "" : seat.level->name},
                    {"banked", seat.banked},
                    {"min_length", seat.handicap.min_length},
                    {"extra_points", seat.handicap.extra_points},
                    {"extra_points_by_scale", seat.extra_points_by_scale},
                    {"key", seat.key},
                    {"removed", seat.was_removed}});
  return json;
}

std::vector<Seat> seats_from(const Json& json, Moment now) {
  std::vector<Seat> seats;
  for (const Json& seat : json) {
    const std::string level = seat.at("level");
    const auto [min_length, extra_points] = handicap_change_in(seat);
    seats.push_back({stored_number<int>(seat.at("id")),
                     seat.at("name"),
                     seat.at("player"),
                     level.empty() ? nullptr : &level_named(level),
                     stored_number<std::int64_t>(seat.at("banked")),
                     {min_length.value_or(0), extra_points.value_or(0)},
                     stored_numbers(seat, "extra_points_by_scale"),
                     seat.value("key", ""),
                     seat.value("removed", true),
                     0,
                     now});
  }
  return seats;
}

Json state_json(const SeatedRound& seated) {
  const auto& [start, length, paused_at, is_over] = seated.round.clock();
  Json json{{"settings", state_json(seated.settings)},
            {"board", to_string(seated.round.board())},
            {"seats", state_json(seated.seats)},
            {"start", start.count()},
            {"is_over", is_over},
            {"cut_short", seated.is_cut_short},
            {"replay", seated.is_replay}};
  for (std::size_t list = 0; const Round::List& entries : seated.round.lists()) {
    json["seats"][list]["hints"] = entries.hints;
    Json& plan = json["seats"][list++]["plan"] = Json::array();
    if (!entries.is_computer) continue;
    for (const TimedWord& entry : entries.words)
      plan.push_back(Json::array({entry.word, entry.time.count()}));
  }
  if (length) json["length"] = length->count();
  if (paused_at) json["paused_at"] = paused_at->count();
  return json;
}

SeatedRound round_from(const Json& json, WordLists& word_lists, Moment now) {
  Round::Clock clock{.start = stored_time(json.at("start")), .is_over = json.at("is_over")};
  if (json.contains("length")) clock.length = stored_time(json["length"]);
  if (clock.length && clock.length->count() < 0) throw Error("its round has a negative length");
  if (json.contains("paused_at")) clock.paused_at = stored_time(json["paused_at"]);
  const Settings settings = settings_from(json.at("settings"));
  Board board = word_lists.read_board(json.at("board").get<std::string>(), settings);
  // A machine that is starting is busy, and that must not cost a room.
  SeatedRound seated(word_lists.deal(std::move(board), settings, 20 * limits::paper_time), clock);
  seated.is_cut_short = json.value("cut_short", false);
  for (const Seat& seat : seats_from(json.at("seats"), now)) {
    std::vector<TimedWord> plan;
    for (const Json& entry : json["seats"][seated.seats.size()].at("plan"))
      plan.push_back({entry.at(0), stored_time(entry.at(1))});
    for (const TimedWord& entry : plan) seated.round.allow(entry.word);
    const std::size_t list = seated.seats.size();
    seated.add(seat, std::move(plan));
    for (const Json& word : json["seats"][list].value("hints", Json::array()))
      seated.round.add_hint(list, word);
  }
  return seated;
}

}  // namespace

StoredRoom state_of(const Room& room) {
  Json state{{"id", room.id},
             {"solo", room.is_solo},
             {"settings", state_json(room.settings)},
             {"seats", state_json(room.seats)},
             {"host", room.host},
             {"seconds_by_rules", room.seconds_by_rules},
             {"target_by_scale", room.target_by_scale},
             {"former_seats", state_json(room.former_seats)},
             {"seats_given", room.seats_given},
             {"round", room.round_number},
             {"first_round_of_game", room.first_round_of_game},
             {"house_words", room.house_words},
             {"done_tags", room.done_tags},
             {"last_visit", room.last_visit.count()}};
  if (room.is_locked) state["locked"] = true;
  if (room.current) state["sitting"] = state_json(*room.current);
  return {room.code, dump(state)};
}

StoredWord entry_to_store(const Round& round, std::size_t list, const Round::Reply& reply) {
  const Round::List& entries = round.lists()[list];
  return {static_cast<int>(list), static_cast<int>(entries.words.size() + entries.refused.size()),
          reply.judged.word, reply.is_accepted(),
          round.board().has_bonuses() ? dump(json_list(reply.judged.path)) : ""};
}

RoomOutline outline_of(const StoredRoom& stored) {
  const Json state = Json::parse(stored.state);
  RoomOutline outline;
  if (state.contains("sitting")) outline.round = settings_from(state["sitting"].at("settings"));
  for (const Seat& seat : seats_from(state.at("seats"), {}))
    if (seat.is_person()) outline.players.insert(seat.player);
  return outline;
}

Room restore(const StoredRoom& stored, const Storage& storage, WordLists& word_lists, Moment now) {
  const Json state = Json::parse(stored.state);
  Room room{stored.code,
            state.at("id"),
            state.at("solo"),
            settings_from(state.at("settings")),
            seats_from(state.at("seats"), now),
            stored_number<int>(state.at("host")),
            stored_number<int>(state.at("seats_given")),
            stored_number<int>(state.at("round")),
            stored_number<int>(state.at("first_round_of_game")),
            state.at("house_words"),
            stored_time(state.at("last_visit"))};
  room.seconds_by_rules = stored_numbers(state, "seconds_by_rules");
  room.target_by_scale = stored_numbers(state, "target_by_scale");
  room.former_seats = seats_from(state.value("former_seats", Json::array()), now);
  for (const Json& tag : state.value("done_tags", Json::array()))
    room.done_tags.push_back(stored_number<int>(tag));
  room.is_locked = state.value("locked", false);
  if (std::ranges::none_of(
          room.seats, [&](const Seat& seat) { return seat.id == room.host && seat.is_person(); }))
    throw Error("its host has no seat");
  if (!state.contains("sitting")) return room;

  Round& round = room.current.emplace(round_from(state["sitting"], word_lists, now)).round;
  room.current->is_replay =
      state["sitting"].contains("replay")
          ? state["sitting"]["replay"].get<bool>()
          : is_replay(room.current->settings, round.board(), room.seats.front().player, storage);
  for (const std::string& word : room.house_words) round.allow(word);
  for (const StoredWord& entry : storage.words(room.code, room.round_number)) {
    // It stays valid even if there is now another word list.
    if (entry.is_valid) round.allow(entry.word);
    round.enter(static_cast<std::size_t>(entry.list), entry.word,
                path_in(Json::parse(entry.path.empty() ? "[]" : entry.path)));
  }
  if (round.clock().is_over) room.settle_if_over(now);
  return room;
}

}  // namespace boggle::rooms
