#include "rooms/open_rooms.hpp"

#include "rooms/history/history.hpp"
#include "rooms/secrets.hpp"
#include "text/format.hpp"

namespace boggle::rooms {
namespace {

using namespace std::chrono_literals;

/// In a browser, a round that runs out is not settled until the next visit, nor anywhere one that
/// was left until its room closes.
milliseconds time_past_bell(const Room& room, Moment now) {
  if (!room.current) return 0ms;
  if (room.current->is_cut_short) return now - room.last_visit;
  const Round::Clock& clock = room.current->round.clock();
  return clock.length && !clock.paused_at ? std::max(now - clock.start - *clock.length, 0ms) : 0ms;
}

}  // namespace

void OpenRooms::reload(const std::function<void(const std::string& code)>& opened) {
  rooms_.clear();
  set_aside_.clear();
  constexpr auto past_any_clock = 1000 * 365 * 24h;
  Moment start = platform_.storage.clock();
  if (start < 0ms || start > past_any_clock) start = 0ms;
  clock_start_ = platform_.clock.elapsed() - start;

  for (const StoredRoom& stored : platform_.storage.rooms()) {
    const auto open_after = [this, stored, start, opened](const auto& load) {
      opening_.erase(stored.code);
      try {
        load();
        open_stored(stored, start);
      } catch (const std::exception& error) {
        set_aside(stored.code, error.what());
      }
      opened(stored.code);
    };
    try {
      const RoomOutline outline = outline_of(stored);
      if (!outline.round || outline.round->language == platform_.words.default_language()) {
        open_after([] {});
        continue;
      }
      opening_.emplace(stored.code, outline);
      in_background(
          platform_.background, {outline.round->language},
          [this, settings = *outline.round] { return word_lists_.vocabulary(settings); },
          open_after);
    } catch (const std::exception& error) {
      set_aside(stored.code, error.what());
    }
  }
}

/// The room goes on from where the clock stood at the `start`. If by that clock it should have been
/// closed, or its last visit is still to come, one of the two is damaged. It then goes on from that
/// visit, so that no damage ends a round or closes a room.
void OpenRooms::open_stored(const StoredRoom& stored, Moment start) {
  Room room = restore(stored, platform_.storage, word_lists_, now());
  const milliseconds idle = start - room.last_visit;
  const bool is_credible =
      idle >= 0ms && idle <= std::chrono::ceil<milliseconds>(idle_time_of(room));
  room.postpone(now() - (is_credible ? start : room.last_visit));
  rooms_.emplace(stored.code, OpenRoom{std::move(room)});
}

std::string OpenRooms::open(Room room, const Caller& opener) {
  const std::string address = opener.place == Place::this_machine ? "" : opener.address;
  const auto is_theirs = [&](const auto& entry) { return entry.second.opened_from == address; };
  if (!address.empty() &&
      std::cmp_greater_equal(std::ranges::count_if(rooms_, is_theirs), limits::rooms_an_address) &&
      !close_a_spare_room(address))
    throw Error(ErrorCode::too_many, formatted("an address may have {} games open; finish one",
                                               limits::rooms_an_address))
        .as({"address-full", std::to_string(limits::rooms_an_address)});
  if (rooms_.size() >= capacity_.most_rooms && !close_a_spare_room({}))
    throw Error(ErrorCode::unavailable, formatted("the server is at its limit of {}",
                                                  counted(capacity_.most_rooms, "room")))
        .as({"server-full"});
  while (room.code.empty() || rooms_.contains(room.code) || opening_.contains(room.code) ||
         set_aside_.contains(room.code))
    room.code = new_room_code(platform_.entropy);
  room.id = new_token(platform_.entropy);
  room.last_visit = now();
  save(room);
  const std::string code = room.code;
  return rooms_.emplace(code, OpenRoom{std::move(room), address}).first->first;
}

/// Of the rooms that nobody is in and that hold nothing, a finished solo game goes first and
/// today's puzzle last, and otherwise the one that was left first. An empty address stands for any.
bool OpenRooms::close_a_spare_room(std::string_view opened_from) {
  constexpr auto time_to_connect = 10s;
  const auto rank = [&, today = platform_.clock.today()](const Room& room) {
    return std::tuple(room.settings.is_puzzle_of(today), !room.is_finished(), room.last_visit);
  };
  OpenRoom* spare = nullptr;
  for (auto& [code, open_room] : rooms_) {
    if (!opened_from.empty() && open_room.opened_from != opened_from) continue;
    const Room& room = open_room.room;
    const bool may_be_wanted = !room.is_finished() && now() - room.last_visit < time_to_connect;
    if (open_room.connections.empty() && !may_be_wanted && room.holds_nothing() &&
        (spare == nullptr || rank(room) < rank(spare->room)))
      spare = &open_room;
  }
  if (spare != nullptr) close(*spare);
  return spare != nullptr;
}

OpenRoom* OpenRooms::find(const std::string& code) {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : &found->second;
}

void OpenRooms::move_seat(OpenRoom& open_room, const std::function<int(Room&)>& move) {
  int seat = 0;
  change(open_room, [&](Room& room) { seat = move(room); });
  open_room.send_away(seat, seatless("your seat has moved to another browser").as({"seat-moved"}),
                      now());
}

void OpenRooms::load_ahead(const Settings& settings) {
  word_lists_.check_offered(settings.language);
  // The first round will tell of any trouble.
  in_background(
      platform_.background, {settings.language},
      [this, settings] { return word_lists_.vocabulary(settings); }, [](const auto&) {});
}

std::vector<const Room*> OpenRooms::rooms_of(const std::string& player) const {
  std::vector<const Room*> rooms;
  for (const auto& [code, open_room] : rooms_)
    if (open_room.room.seat_of(player) != nullptr) rooms.push_back(&open_room.room);
  return rooms;
}

void OpenRooms::save(const Room& room) {
  const std::int64_t ended_at = platform_.clock.unix_time() - time_past_bell(room, now()) / 1s;
  platform_.storage.save(state_of(room), room.round_number, games_of(room, ended_at), now());
}

void OpenRooms::change(OpenRoom& open_room, const std::function<void(Room&)>& edit) {
  Room changed = open_room.room;
  edit(changed);
  save(changed);
  open_room.room = std::move(changed);
  open_room.stored_visit = open_room.room.last_visit;
  open_room.show(now());
}

void OpenRooms::unseat(OpenRoom& open_room, int seat, void (Room::*how)(int), const Error& why) {
  Room changed = open_room.room;
  (changed.*how)(seat);
  const bool is_empty = std::ranges::none_of(changed.seats, &Seat::is_person);
  if (is_empty)
    platform_.storage.erase(changed.code);
  else
    save(changed);
  // Only now, so that a crash cannot undo what they have been told.
  open_room.send_away(seat, why, now());
  if (is_empty) {
    rooms_.erase(changed.code);
  } else {
    open_room.room = std::move(changed);
    open_room.show(now());
  }
}

void OpenRooms::close(OpenRoom& open_room) {
  const std::string code = open_room.room.code;
  // So that a game which was left paused, or has no timer, is in its players' history.
  if (open_room.room.is_playing() && !open_room.room.holds_nothing())
    change(open_room, [&](Room& room) {
      room.current->round.end();
      room.current->is_cut_short = true;
      room.settle_if_over(now());
    });
  platform_.storage.erase(code);
  rooms_.erase(code);
}

void OpenRooms::set_aside(const std::string& code, std::string_view cause) {
  platform_.log.emplace_back(formatted("room {} is kept, but cannot be opened: {}", code, cause));
  set_aside_.insert(code);
  if (const auto open_room = rooms_.extract(code))
    open_room.mapped().send_away(
        0, seatless("the room is damaged, and has been closed").as({"room-damaged"}), now());
}

std::chrono::microseconds OpenRooms::idle_time_of(const Room& room) const {
  return room.current
             ? capacity_.idle_time
             : std::min<std::chrono::microseconds>(capacity_.idle_time, limits::empty_lobby_time);
}

}  // namespace boggle::rooms
