#include "rooms/protocol/inbox.hpp"

#include "game/hints.hpp"
#include "json/fields.hpp"
#include "rooms/protocol/refusal.hpp"
#include "rooms/protocol/views.hpp"

namespace boggle::rooms {
namespace {

constexpr Rate message_rate{60, milliseconds(50)};

Round& round_in_play(Room& room) {
  if (!room.is_playing())
    throw Error(ErrorCode::round_over, "the round is over").as({"round-over"});
  return room.current->round;
}

}  // namespace

void Inbox::reload() {
  codes_.clear();
  rooms_.reload([this](const std::string& code) { admit_early_peers(code); });
}

OpenRoom* Inbox::room_of(Peer& peer) {
  const auto code = codes_.find(&peer);
  OpenRoom* const open_room = code == codes_.end() ? nullptr : rooms_.find(code->second);
  return open_room != nullptr && open_room->connection_of(peer) != nullptr ? open_room : nullptr;
}

void Inbox::connect(Peer& peer, const std::string& code, const Caller& caller) try {
  if (rooms_.opening().contains(code) &&
      rooms_.opening().at(code).players.contains(caller.player)) {
    early_peers_.emplace(&peer, EarlyPeer{code, caller});
    return;
  }
  OpenRoom* const open_room = rooms_.find(code);
  const Seat* const seat = open_room == nullptr ? nullptr : open_room->room.seat_of(caller.player);
  // One answer for both, so that this is no way to try codes.
  if (seat == nullptr) {
    send_away(peer, seatless("the room has closed, or you have no seat in it").as({"no-seat"}));
    return;
  }
  codes_[&peer] = code;
  open_room->connect(peer, seat->id, caller.device(), rooms_.now());
} catch (const std::exception& fault) {
  rooms_.set_aside(code, fault.what());
}

void Inbox::admit_early_peers(const std::string& code) {
  for (auto entry = early_peers_.begin(); entry != early_peers_.end();) {
    if ((entry++)->second.code != code) continue;
    const auto early = early_peers_.extract(std::prev(entry));
    connect(*early.key(), code, early.mapped().caller);
    for (const std::string& text : early.mapped().texts) receive(*early.key(), text);
  }
}

void Inbox::disconnect(Peer& peer) {
  early_peers_.erase(&peer);
  OpenRoom* const open_room = room_of(peer);
  codes_.erase(&peer);
  if (open_room == nullptr) return;
  const int seat = open_room->connection_of(peer)->seat;
  open_room->disconnect(peer, rooms_.now());
  try {
    if (open_room->room.seat(seat).connections == 0) open_room->show(rooms_.now());
  } catch (const std::exception& fault) {
    rooms_.set_aside(std::string(open_room->room.code), fault.what());
  }
}

void Inbox::receive(Peer& peer, std::string_view text) {
  // Those past the burst are refused, but a few more are kept so that the page hears of it.
  if (const auto early = early_peers_.find(&peer);
      early != early_peers_.end() && std::ssize(early->second.texts) / 2 < message_rate.burst)
    early->second.texts.emplace_back(text);
  OpenRoom* const open_room = room_of(peer);
  if (open_room == nullptr) return;
  const bool is_in_time = open_room->connection_of(peer)->messages.take(message_rate, rooms_.now());
  std::optional<int> id;
  try {
    const Json json = parse_object(text);
    if (json.contains("id")) id = number_field(json, "id", 0, INT32_MAX);
    if (!is_in_time)
      throw Error(ErrorCode::too_many, "too many messages: the limit is 20 a second")
          .as({"too-fast"});
    take(peer, *open_room, message_in(json));
  } catch (const std::exception&) {
    peer.send(trouble_message("error", current_refusal(platform_.log), id));
  }
}

void Inbox::take(Peer& peer, OpenRoom& open_room, const Message& message) try {
  if (open_room.is_dealing && message.type != Message::Type::ping) {
    open_room.held.emplace_back(&peer, message);
    return;
  }
  act_once(peer, open_room, message);
  if (message.id && message.type != Message::Type::word && room_of(peer) != nullptr)
    peer.send(dump({{"type", "done"}, {"id", *message.id}}));
} catch (const std::exception&) {
  peer.send(trouble_message("error", current_refusal(platform_.log), message.id));
}

/// The tag is stored along with what its message does.
void Inbox::act_once(Peer& peer, OpenRoom& open_room, const Message& message) {
  std::vector<int>& done = open_room.room.done_tags;
  if (message.tag) {
    if (std::ranges::count(done, *message.tag) > 0) return;
    if (done.size() >= limits::remembered_tags) done.erase(done.begin());
    done.push_back(*message.tag);
  }
  try {
    act(peer, open_room, message);
  } catch (const std::exception&) {
    if (message.tag) std::erase(done, *message.tag);
    throw;
  }
}

void Inbox::act(Peer& peer, OpenRoom& open_room, const Message& message) {
  const int seat = open_room.connection_of(peer)->seat;
  const Moment now = open_room.room.seat(seat).last_seen = rooms_.now();
  if (seat < open_room.room.host) rooms_.change(open_room, [&](Room& room) { room.host = seat; });
  // A page that was cut off sends what waited, and that may be from an earlier round.
  if (message.round && message.round != open_room.room.round_number)
    throw Error(ErrorCode::round_over, "that round is over").as({"round-over"});
  if (message.is_for_host() && seat != open_room.room.host)
    throw Error(ErrorCode::not_host, "only the host can do that").as({"not-host"});
  if (open_room.room.is_solo && !message.suits_solo_game())
    throw Error("that does not apply to this game");

  switch (message.type) {
    using enum Message::Type;
    case ping: peer.send(progress_message(open_room.room, now)); break;
    case word: take_word(peer, open_room, seat, message); break;
    case start: deal(open_room); break;
    case leave:
      rooms_.unseat(open_room, seat, &Room::leave,
                    seatless("you have left the room").as({"you-left"}));
      break;
    case remove:
      rooms_.unseat(open_room, message.number, &Room::remove,
                    seatless("the host has removed you").as({"removed"}));
      break;
    case allow:
      rooms_.move_seat(open_room, [&](Room& room) { return room.allow(message.number, now); });
      break;
    default:
      rooms_.change(open_room, [&](Room& room) {
        change_room(room, seat, message);
        room.settle_if_over(now);
      });
  }
}

void Inbox::change_room(Room& room, int seat, const Message& message) {
  const std::string shown_rules = message.rules.value_or(room.settings.rules);
  switch (message.type) {
    using enum Message::Type;
    case hint: room.give_hint(seat, rooms_.now()); break;
    case resume: round_in_play(room).resume(rooms_.now()); break;
    case handicap: room.change_handicap(message.number, message.handicap, shown_rules); break;
    case computer: room.add_computer(*message.level); break;
    case bring_back: room.bring_back(message.number, rooms_.now()); break;
    case deny: room.deny(message.number); break;
    case accept: room.accept(message.word); break;
    case take_back: room.take_back(message.word); break;
    case finish:
      round_in_play(room).end();
      room.current->is_cut_short = true;
      break;
    case pause:
      if (!round_in_play(room).has_begun(rooms_.now()))
        throw Error(ErrorCode::round_not_begun, "the round has not begun").as({"round-not-begun"});
      room.current->round.pause(rooms_.now());
      break;
    case settings:
      room.change_settings(message.settings, shown_rules);
      rooms_.load_ahead(room.settings);
      break;
    default: room.is_locked = message.type == lock;
  }
}

void Inbox::take_word(Peer& peer, OpenRoom& open_room, int seat, const Message& message) {
  Room& room = open_room.room;
  Round& round = round_in_play(room);
  const auto list = room.current->list_of(seat);
  if (!list) throw Error("you play from the next round").as({"next-round"});
  const Round::Reply reply = round.submit(*list, message.word, rooms_.now(), message.path,
                                          Deadline::after(limits::word_time));
  try {
    if (reply.is_entered)
      platform_.storage.add_word(room.code, room.round_number, entry_to_store(round, *list, reply));
  } catch (const std::exception&) {
    round.withdraw(*list, reply);
    throw;
  }
  peer.send(verdict_message(reply, round, *message.id));
  // A repeat too, since a fault may have come between the word and the end of its puzzle.
  if (reply.judged.verdict != Verdict::valid) return;
  if (room.settings.is_puzzle && words_to_find(round, *list).empty())
    rooms_.change(open_room, [&](Room& solved) {
      solved.current->round.end();
      solved.settle_if_over(rooms_.now());
    });
  else if (room.settings.is_puzzle ||
           std::ranges::count(round.lists()[*list].hints, reply.judged.word) > 0)
    open_room.show(rooms_.now());
}

void Inbox::deal(OpenRoom& open_room) {
  const Room& room = open_room.room;
  if (room.is_playing())
    throw Error(ErrorCode::conflict, "a round is being played").as({"round-in-play"});
  open_room.is_dealing = true;
  in_background(
      platform_.background, {room.settings.language},
      [this, settings = room.settings, seed = platform_.entropy.next()] {
        return word_lists_.roll(settings, seed);
      },
      [this, code = room.code](const auto& dealt) { start_round(code, dealt); });
}

void Inbox::start_round(const std::string& code, const std::function<Deal()>& dealt) {
  OpenRoom* open_room = rooms_.find(code);
  if (open_room == nullptr || !std::exchange(open_room->is_dealing, false)) return;
  try {
    open_room->has_shown_board = false;
    rooms_.change(*open_room,
                  [&](Room& room) { room.start_round(dealt(), platform_.entropy, rooms_.now()); });
  } catch (const std::exception&) {
    open_room->send_to_all(trouble_message("error", current_refusal(platform_.log)));
  }
  // Any of them may close the room, or start another deal.
  for (; open_room != nullptr && !open_room->is_dealing && !open_room->held.empty();
       open_room = rooms_.find(code)) {
    const auto [peer, message] = std::move(open_room->held.front());
    open_room->held.pop_front();
    take(*peer, *open_room, message);
  }
}

}  // namespace boggle::rooms
