// The calls that take or move a seat in a room.

#include "rooms/protocol/call.hpp"
#include "rooms/secrets.hpp"

namespace boggle::rooms {

Json Api::join(const Call& call) {
  const std::string code = code_in(call.body);
  const std::string& player = call.caller.player;
  OpenRoom* const open_room = rooms_.find(code);
  Room* const room = open_room == nullptr ? nullptr : &open_room->room;
  if (room != nullptr && room->seat_of(player) != nullptr)
    return {{"code", code}, {"seated", true}};

  // A right guess is refused as well, or the limit would hide nothing.
  if (!wrong_codes_.has_any(call.caller, now()))
    throw Error(ErrorCode::too_many, "too many wrong codes; wait a minute").as({"wait-a-minute"});
  if (room == nullptr || room->is_solo) {
    wrong_codes_.take(call.caller, now());
    throw Error(ErrorCode::no_room, "there is no room with that code").as({"no-room"});
  }
  if (call.body.contains("key")) {
    rooms_.move_seat(*open_room,
                     [&](Room& its) { return its.redeem(player, text_field(call.body, "key")); });
    return {{"code", code}, {"seated", true}};
  }
  if (flag_field(call.body, "reclaim")) {
    // Each new claim comes up on the host's screen, so it counts as a guess does.
    if (std::ranges::count(room->claims, player, &Claim::player) == 0)
      wrong_codes_.take(call.caller, now());
    const std::vector<Claim> before = room->claims;
    const int claim = room->claim(player, text_field(call.body, "name"), platform_.entropy, now());
    if (std::ranges::count(before, claim, &Claim::number) == 0) open_room->show(now());
    return {{"code", code}, {"seated", false}, {"claim", claim}};
  }
  if (room->is_locked_to(player))
    throw Error(ErrorCode::room_locked, "the host has locked this room").as({"room-locked"});
  if (call.body.contains("name"))
    rooms_.change(*open_room, [&](Room& its) {
      its.add_person(player, text_field(call.body, "name"), now());
      its.last_visit = now();
    });
  return {{"code", code}, {"seated", call.body.contains("name")}};
}

/// The secret with which another browser can take the player's seat, once.
Json Api::seat_key(const Call& call) {
  OpenRoom* const open_room = rooms_.find(code_in(call.body));
  const Seat* const seat =
      open_room == nullptr ? nullptr : open_room->room.seat_of(call.caller.player);
  if (seat == nullptr || open_room->room.is_solo)
    throw Error(ErrorCode::no_seat, "the room has closed, or you have no seat in it")
        .as({"no-seat"});
  const std::string key = seat->key.empty() ? new_token(platform_.entropy) : seat->key;
  if (seat->key.empty())
    rooms_.change(*open_room, [&](Room& room) { room.seat(seat->id).key = key; });
  return {{"key", key}};
}

}  // namespace boggle::rooms
