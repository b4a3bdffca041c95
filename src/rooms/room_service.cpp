#include "rooms/room_service.hpp"

#include "rooms/history.hpp"
#include "rooms/limits.hpp"
#include "rooms/refusal.hpp"
#include "rooms/room_state.hpp"
#include "rooms/secrets.hpp"
#include "rooms/views.hpp"
#include "text/format.hpp"
#include "text/json_fields.hpp"
#include "text/quoting.hpp"

namespace boggle::rooms {
namespace {

using namespace std::chrono_literals;

constexpr Rate message_rate{60, 50ms};

Round& round_in_play(Room& room) {
  if (!room.is_playing()) throw Refusal(Status::conflict, "the round is over");
  return room.current->round;
}

/// In a browser, a round that runs out is not settled until the next visit.
milliseconds time_past_bell(const Room& room, Moment now) {
  if (!room.current) return 0ms;
  const Round::Clock& clock = room.current->round.clock();
  return clock.length && !clock.paused_at ? std::max(now - clock.start - *clock.length, 0ms) : 0ms;
}

}  // namespace

RoomService::RoomService(const Platform& platform, Capacity capacity, WordLists& word_lists,
                         Notes& notes)
    : platform_(platform), capacity_(capacity), word_lists_(word_lists) {
  reload(notes);
}

void RoomService::reload(Notes& notes) {
  const Storage& storage = platform_.storage;
  connections_.clear();
  rooms_.clear();
  clock_start_ = platform_.clock.elapsed() - storage.clock();
  for (const StoredRoom& stored : storage.rooms()) {
    try {
      rooms_.emplace(stored.code, OpenRoom{restore(stored, storage, word_lists_, now())});
    } catch (const std::exception& error) {
      notes.push_back(
          formatted("room {} is kept, but cannot be opened: {}", stored.code, error.what()));
    }
  }
}

Moment RoomService::now() const { return platform_.clock.elapsed() - clock_start_; }

std::string RoomService::open(Room room) {
  if (rooms_.size() >= capacity_.most_rooms) make_space();
  while (room.code.empty() || rooms_.contains(room.code))
    room.code = new_room_code(platform_.entropy);
  room.id = new_token(platform_.entropy);
  room.last_visit = now();
  save(room);
  const std::string code = room.code;
  return rooms_.emplace(code, OpenRoom{std::move(room)}).first->first;
}

/// Only a solo game that is over can go early: its result is in the history.
void RoomService::make_space() {
  const auto spent = std::ranges::find_if(rooms_, [](const auto& entry) {
    return entry.second.room.is_solo && !entry.second.room.is_playing() &&
           entry.second.peers.empty();
  });
  if (spent == rooms_.end())
    throw Refusal(Status::full, formatted("the server is at its limit of {}",
                                          counted(capacity_.most_rooms, "room")));
  close(spent->second);
}

const Room* RoomService::find(const std::string& code) const {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : &found->second.room;
}

void RoomService::join(const std::string& code, const std::string& player, std::string_view name) {
  OpenRoom& open_room = rooms_.at(code);
  open_room.room.add_person(player, name, now());
  commit(open_room);
}

std::vector<const Room*> RoomService::live_rooms(const std::string& asker) const {
  std::vector<const Room*> rooms;
  for (const auto& [code, open_room] : rooms_) {
    const Room& room = open_room.room;
    const bool is_abandoned =
        room.is_solo && open_room.peers.empty() && room.seat_of(asker) == nullptr;
    if (room.is_playing() && !is_abandoned) rooms.push_back(&room);
  }
  return rooms;
}

bool RoomService::is_competing(const std::string& player, const std::string& device) const {
  const auto is_from_device = [&](Peer* peer) {
    return !device.empty() && connections_.at(peer).device == device;
  };
  return std::ranges::any_of(rooms_, [&](const auto& entry) {
    const OpenRoom& open_room = entry.second;
    // A room that all have walked away from may never end.
    return !open_room.room.is_solo && open_room.room.is_playing() && !open_room.peers.empty() &&
           (open_room.room.seat_of(player) != nullptr ||
            std::ranges::any_of(open_room.peers, is_from_device));
  });
}

void RoomService::connect(Peer& peer, const std::string& code, const std::string& player,
                          std::string device) {
  const auto found = rooms_.find(code);
  const Seat* const held = found == rooms_.end() ? nullptr : found->second.room.seat_of(player);
  // One answer for both, so that this is no way to try codes.
  if (held == nullptr) {
    send_away(peer, "the room has closed, or you have no seat in it");
    return;
  }
  OpenRoom& open_room = found->second;
  Seat& seat = open_room.room.seat(held->id);
  // The oldest goes, since a phone that changes networks leaves connections behind.
  if (seat.connections == limits::connections_a_seat)
    send_away(**std::ranges::find(open_room.peers, seat.id,
                                  [this](Peer* other) { return connections_.at(other).seat; }),
              "this game is open in too many other windows");
  connections_.emplace(&peer, Connection{&open_room, seat.id, std::move(device)});
  open_room.peers.push_back(&peer);
  if (++seat.connections == 1)
    show(open_room);
  else
    peer.send(RoomView(open_room.room, now()).for_seat(seat));
}

void RoomService::disconnect(Peer& peer) {
  const auto connection = connections_.extract(&peer);
  if (connection.empty()) return;
  OpenRoom& open_room = *connection.mapped().open_room;
  std::erase(open_room.peers, &peer);
  Seat& seat = open_room.room.seat(connection.mapped().seat);
  seat.last_seen = now();
  if (--seat.connections == 0) show(open_room);
}

void RoomService::send_away(Peer& peer, std::string_view why) {
  disconnect(peer);
  peer.send(trouble_message("gone", why));
  peer.close();
}

void RoomService::receive(Peer& peer, std::string_view text) {
  const auto found = connections_.find(&peer);
  if (found == connections_.end()) return;
  std::optional<int> id;
  try {
    const bool is_in_time = found->second.messages.take(message_rate, now());
    const Json message = parse_object(text);
    if (message.contains("id")) id = number_field(message, "id", 0, INT32_MAX);
    if (!is_in_time) throw Error("too many messages: the limit is 20 a second");
    // A copy, since the message may end the connection.
    act(peer, Connection(found->second), message);
  } catch (const Error& error) {
    peer.send(trouble_message("error", error.what(), id));
  }
}

void RoomService::act(Peer& peer, const Connection& connection, const Json& message) {
  OpenRoom& open_room = *connection.open_room;
  const std::string type = text_field(message, "type");
  if (type == "word") {
    take_word(peer, connection, message);
  } else if (type == "ping") {
    peer.send(progress_message(open_room.room, now()));
  } else if (type == "leave") {
    unseat(open_room, connection.seat, "you have left the room");
  } else if (connection.seat != open_room.room.host) {
    throw Refusal(Status::forbidden, "only the host can do that");
  } else if (type == "remove" && !open_room.room.is_solo) {
    unseat(open_room, open_room.room.seat(number_field(message, "seat", 0, INT32_MAX)).id,
           "the host has removed you");
  } else {
    act_as_host(open_room, type, message);
    open_room.room.settle_if_over(now());
    commit(open_room);
  }
}

void RoomService::take_word(Peer& peer, const Connection& connection, const Json& message) {
  Room& room = connection.open_room->room;
  const int id = number_field(message, "id", 0, INT32_MAX);
  // A phone that wakes up may still be sending the last round's words.
  if (number_field(message, "round", 0, INT32_MAX) != room.round_number)
    throw Error("that round is over");
  Round& round = round_in_play(room);
  const auto list = room.current->list_of(connection.seat);
  if (!list) throw Error("you play from the next round");
  const Round::Reply reply =
      round.submit(*list, text_field(message, "word"), now(), Deadline::after(limits::word_time));
  if (reply.is_entered)
    platform_.storage.add_word(room.code, room.round_number, entry_to_store(round, *list, reply));
  peer.send(verdict_message(reply, round, id));
}

void RoomService::act_as_host(OpenRoom& open_room, const std::string& type, const Json& message) {
  Room& room = open_room.room;
  const bool is_for_solo = type == "pause" || type == "resume";
  if (type != "finish" && is_for_solo != room.is_solo)
    throw Error(formatted("{} does not apply to this game", in_quotes(type)));

  if (type == "finish") {
    round_in_play(room).end();
  } else if (type == "pause") {
    round_in_play(room).pause(now());
  } else if (type == "resume") {
    round_in_play(room).resume(now());
  } else if (type == "start") {
    room.start_round(word_lists_, platform_.entropy, now());
    open_room.has_shown_board = false;
  } else if (type == "settings") {
    const Settings next = room.settings.changed_by(message.value("settings", Json::object()));
    word_lists_.vocabulary(next);
    room.settings = next;
  } else if (type == "computer") {
    room.add_computer(level_named(text_field(message, "level")));
  } else if (type == "accept") {
    room.accept(text_field(message, "word"));
  } else {
    throw Error(in_quotes(type) + " is not a kind of message");
  }
}

void RoomService::unseat(OpenRoom& open_room, int seat, std::string_view why) {
  std::vector<Peer*> leaving = open_room.peers;
  std::erase_if(leaving, [&](Peer* peer) { return connections_.at(peer).seat != seat; });
  for (Peer* const peer : leaving) disconnect(*peer);
  open_room.room.remove(seat);
  if (std::ranges::any_of(open_room.room.seats, &Seat::is_person))
    commit(open_room);
  else
    close(open_room);
  // Only now, so that a crash cannot undo what they have been told.
  for (Peer* const peer : leaving) send_away(*peer, why);
}

void RoomService::save(const Room& room) {
  const std::int64_t ended_at = platform_.clock.unix_time() - time_past_bell(room, now()) / 1s;
  platform_.storage.save(state_of(room), room.round_number,
                         games_of(room, platform_.storage, ended_at), now());
}

void RoomService::commit(OpenRoom& open_room) {
  save(open_room.room);
  show(open_room);
}

void RoomService::show(OpenRoom& open_room) {
  if (open_room.peers.empty()) return;
  const RoomView view(open_room.room, now());
  for (Peer* const peer : open_room.peers)
    peer->send(view.for_seat(open_room.room.seat(connections_.at(peer).seat)));
}

void RoomService::close(OpenRoom& open_room) {
  const std::string code = open_room.room.code;
  platform_.storage.erase(code);
  rooms_.erase(code);
}

void RoomService::advance(OpenRoom& open_room) {
  Room& room = open_room.room;
  const Moment moment = now();
  const bool has_ended = room.settle_if_over(moment);
  if (room.replace_absent_host(moment) || has_ended) commit(open_room);
  if (!room.is_playing() || open_room.peers.empty() || !room.current->round.has_begun(moment))
    return;

  if (!std::exchange(open_room.has_shown_board, true)) show(open_room);
  if (moment < open_room.next_progress) return;
  open_room.next_progress = moment + 500ms;
  std::string counts;
  for (std::size_t list = 0; list < room.current->seats.size(); ++list)
    counts += std::to_string(room.current->round.words_so_far(list, moment)) + ' ';
  if (std::exchange(open_room.told_counts, counts) == counts) return;
  const std::string message = progress_message(room, moment);
  for (Peer* const peer : open_room.peers) peer->send(message);
}

/// Stored now and then, or the next start could take a room that is in use for an idle one.
void RoomService::note_visit(OpenRoom& open_room, Moment moment) {
  if (!open_room.stored_visit) open_room.stored_visit = open_room.room.last_visit;
  open_room.room.last_visit = moment;
  if (moment - *open_room.stored_visit <
      std::max<std::chrono::microseconds>(capacity_.idle_time / 32, 1min))
    return;
  open_room.stored_visit = moment;
  save(open_room.room);
}

void RoomService::tick() {
  const Moment moment = now();
  bool has_running_clock = false;
  for (auto entry = rooms_.begin(); entry != rooms_.end();) {
    OpenRoom& open_room = (entry++)->second;
    advance(open_room);
    const Room& room = open_room.room;
    has_running_clock |= room.is_playing() && room.current->round.clock().length &&
                         !room.current->round.clock().paused_at;
    if (!open_room.peers.empty()) note_visit(open_room, moment);
    if (moment - room.last_visit > capacity_.idle_time) close(open_room);
  }
  // Idle rooms age by this clock too, but a disk that wakes twice a second for them would be a
  // waste.
  if (!rooms_.empty() && moment - stored_clock_ >= (has_running_clock ? 500ms : 60s))
    platform_.storage.set_clock(stored_clock_ = moment);
}

}  // namespace boggle::rooms
