#include "server/hall.hpp"

#include "console/console.hpp"
#include "core/text.hpp"
#include "server/fields.hpp"
#include "server/limits.hpp"
#include "server/refusal.hpp"
#include "server/secrets.hpp"
#include "server/views.hpp"

namespace boggle::server {
namespace {

using namespace std::chrono_literals;

constexpr Rate message_rate{60, 50ms};

Round& round_in_play(Room& room) {
  if (!room.is_playing()) throw Refusal(Status::conflict, "the round is over");
  return room.sitting->round;
}

}  // namespace

Hall::Hall(const cli::ServeOptions& options, Cupboard& cupboard, Store& store)
    : options_(options),
      cupboard_(cupboard),
      store_(store),
      clock_start_(std::chrono::steady_clock::now() - store.clock()) {
  for (const std::string& code : store.codes()) {
    try {
      tables_.emplace(code, Table{store.load(code, cupboard, now())});
    } catch (const std::exception& error) {
      cli::note(fmt::format("room {} is kept, but cannot be opened: {}", code, error.what()));
    }
  }
}

Moment Hall::now() const {
  return std::chrono::floor<Moment>(std::chrono::steady_clock::now() - clock_start_);
}

std::string Hall::open(Room room) {
  if (tables_.size() >= options_.most_rooms) make_space();
  while (room.code.empty() || tables_.contains(room.code)) room.code = new_room_code();
  room.id = new_token();
  room.last_visit = now();
  store_.save(room, now());
  const std::string code = room.code;
  return tables_.emplace(code, Table{std::move(room)}).first->first;
}

/// Only a solo game that is over can go early: its result is in the history.
void Hall::make_space() {
  const auto spent = std::ranges::find_if(tables_, [](const auto& entry) {
    return entry.second.room.is_solo && !entry.second.room.is_playing() &&
           entry.second.peers.empty();
  });
  if (spent == tables_.end())
    throw Refusal(Status::full, fmt::format("the server is at its limit of {}",
                                            counted(options_.most_rooms, "room")));
  close(spent->second);
}

const Room* Hall::find(const std::string& code) const {
  const auto found = tables_.find(code);
  return found == tables_.end() ? nullptr : &found->second.room;
}

void Hall::join(const std::string& code, const std::string& player, std::string_view name) {
  Table& table = tables_.at(code);
  table.room.add_person(player, name, now());
  commit(table);
}

std::vector<const Room*> Hall::live_rooms(const std::string& asker) const {
  std::vector<const Room*> rooms;
  for (const auto& [code, table] : tables_) {
    const Room& room = table.room;
    const bool is_abandoned = room.is_solo && table.peers.empty() && room.seat_of(asker) == nullptr;
    if (room.is_playing() && !is_abandoned) rooms.push_back(&room);
  }
  return rooms;
}

bool Hall::is_competing(const std::string& player, const std::string& device) const {
  const auto is_from_device = [&](Peer* peer) {
    return !device.empty() && visits_.at(peer).device == device;
  };
  return std::ranges::any_of(tables_, [&](const auto& entry) {
    const Table& table = entry.second;
    // A room that all have walked away from may never end.
    return !table.room.is_solo && table.room.is_playing() && !table.peers.empty() &&
           (table.room.seat_of(player) != nullptr ||
            std::ranges::any_of(table.peers, is_from_device));
  });
}

void Hall::connect(Peer& peer, const std::string& code, const std::string& player,
                   std::string device) {
  const auto found = tables_.find(code);
  const Seat* const held = found == tables_.end() ? nullptr : found->second.room.seat_of(player);
  // One answer for both, so that this is no way to try codes.
  if (held == nullptr) {
    send_away(peer, "the room has closed, or you have no seat in it");
    return;
  }
  Table& table = found->second;
  Seat& seat = table.room.seat(held->id);
  // The oldest goes, since a phone that changes networks leaves connections behind.
  if (seat.connections == limits::connections_a_seat)
    send_away(**std::ranges::find(table.peers, seat.id,
                                  [this](Peer* other) { return visits_.at(other).seat; }),
              "this game is open in too many other windows");
  visits_.emplace(&peer, Visit{&table, seat.id, std::move(device)});
  table.peers.push_back(&peer);
  if (++seat.connections == 1)
    show(table);
  else
    peer.send(RoomView(table.room, now()).for_seat(seat));
}

void Hall::disconnect(Peer& peer) {
  const auto visit = visits_.extract(&peer);
  if (visit.empty()) return;
  Table& table = *visit.mapped().table;
  std::erase(table.peers, &peer);
  Seat& seat = table.room.seat(visit.mapped().seat);
  seat.last_seen = now();
  if (--seat.connections == 0) show(table);
}

void Hall::send_away(Peer& peer, std::string_view why) {
  disconnect(peer);
  peer.send(trouble_message("gone", why));
  peer.close();
}

void Hall::receive(Peer& peer, std::string_view text) {
  const auto found = visits_.find(&peer);
  if (found == visits_.end()) return;
  std::optional<int> id;
  try {
    const bool is_in_time = found->second.messages.take(message_rate, now());
    const Json message = parse_object(text);
    if (message.contains("id")) id = number_field(message, "id", 0, INT32_MAX);
    if (!is_in_time) throw Error("too many messages: the limit is 20 a second");
    // A copy, since the message may end the visit.
    act(peer, Visit(found->second), message);
  } catch (const Error& error) {
    peer.send(trouble_message("error", error.what(), id));
  }
}

void Hall::act(Peer& peer, const Visit& visit, const Json& message) {
  Table& table = *visit.table;
  const std::string type = text_field(message, "type");
  if (type == "word") {
    take_word(peer, visit, message);
  } else if (type == "ping") {
    peer.send(progress_message(table.room, now()));
  } else if (type == "leave") {
    unseat(table, visit.seat, "you have left the room");
  } else if (visit.seat != table.room.host) {
    throw Refusal(Status::forbidden, "only the host can do that");
  } else if (type == "remove" && !table.room.is_solo) {
    unseat(table, table.room.seat(number_field(message, "seat", 0, INT32_MAX)).id,
           "the host has removed you");
  } else {
    act_as_host(table, type, message);
    table.room.settle_if_over(now());
    commit(table);
  }
}

void Hall::take_word(Peer& peer, const Visit& visit, const Json& message) {
  Room& room = visit.table->room;
  const int id = number_field(message, "id", 0, INT32_MAX);
  // A phone that wakes up may still be sending the last round's words.
  if (number_field(message, "round", 0, INT32_MAX) != room.round_number)
    throw Error("that round is over");
  Round& round = round_in_play(room);
  const auto list = room.sitting->list_of(visit.seat);
  if (!list) throw Error("you play from the next round");
  const Round::Reply reply =
      round.submit(*list, text_field(message, "word"), now(), Deadline::after(limits::word_time));
  if (reply.is_entered) store_.add_word(room, *list, reply);
  peer.send(verdict_message(reply, round, id));
}

void Hall::act_as_host(Table& table, const std::string& type, const Json& message) {
  Room& room = table.room;
  const bool is_for_solo = type == "pause" || type == "resume";
  if (type != "finish" && is_for_solo != room.is_solo)
    throw Error(fmt::format("{} does not apply to this game", in_quotes(type)));

  if (type == "finish") {
    round_in_play(room).end();
  } else if (type == "pause") {
    round_in_play(room).pause(now());
  } else if (type == "resume") {
    round_in_play(room).resume(now());
  } else if (type == "start") {
    room.start_round(cupboard_, now());
    table.has_shown_board = false;
  } else if (type == "settings") {
    const Settings next = room.settings.changed_by(message.value("settings", Json::object()));
    cupboard_.vocabulary(next);
    room.settings = next;
  } else if (type == "computer") {
    room.add_computer(level_named(text_field(message, "level")));
  } else if (type == "accept") {
    room.accept(text_field(message, "word"));
  } else {
    throw Error(in_quotes(type) + " is not a kind of message");
  }
}

void Hall::unseat(Table& table, int seat, std::string_view why) {
  for (Peer* const peer : std::vector(table.peers))
    if (visits_.at(peer).seat == seat) send_away(*peer, why);
  table.room.remove(seat);
  if (std::ranges::any_of(table.room.seats, &Seat::is_person))
    commit(table);
  else
    close(table);
}

void Hall::commit(Table& table) {
  store_.save(table.room, now());
  show(table);
}

void Hall::show(Table& table) {
  if (table.peers.empty()) return;
  const RoomView view(table.room, now());
  for (Peer* const peer : table.peers)
    peer->send(view.for_seat(table.room.seat(visits_.at(peer).seat)));
}

void Hall::close(Table& table) {
  const std::string code = table.room.code;
  store_.erase(code);
  tables_.erase(code);
}

void Hall::advance(Table& table) {
  Room& room = table.room;
  const Moment moment = now();
  const bool has_ended = room.settle_if_over(moment);
  if (room.replace_absent_host(moment) || has_ended) commit(table);
  if (!room.is_playing() || table.peers.empty() || !room.sitting->round.has_begun(moment)) return;

  if (!std::exchange(table.has_shown_board, true)) show(table);
  if (moment < table.next_progress) return;
  table.next_progress = moment + 500ms;
  std::string counts;
  for (std::size_t list = 0; list < room.sitting->seats.size(); ++list)
    counts += std::to_string(room.sitting->round.words_so_far(list, moment)) + ' ';
  if (std::exchange(table.told_counts, counts) == counts) return;
  const std::string message = progress_message(room, moment);
  for (Peer* const peer : table.peers) peer->send(message);
}

void Hall::tick() {
  const Moment moment = now();
  bool has_running_clock = false;
  for (auto entry = tables_.begin(); entry != tables_.end();) {
    Table& table = (entry++)->second;
    advance(table);
    const Room& room = table.room;
    has_running_clock |= room.is_playing() && room.sitting->round.clock().length &&
                         !room.sitting->round.clock().paused_at;
    if (!table.peers.empty()) table.room.last_visit = moment;
    if (moment - room.last_visit > options_.idle_time) close(table);
  }
  // Idle rooms age by this clock too, but a disk that wakes twice a second for them would be a
  // waste.
  if (!tables_.empty() && moment - stored_clock_ >= (has_running_clock ? 500ms : 60s))
    store_.set_clock(stored_clock_ = moment);
}

}  // namespace boggle::server
