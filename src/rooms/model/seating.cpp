// Who sits in a room, who is its host, and how a seat moves to another browser.

#include "rooms/limits.hpp"
#include "rooms/model/room.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

#include <algorithm>

namespace boggle::rooms {
namespace {

std::string tidied(std::string_view text) {
  std::string storage;
  return std::string(tidy(text, storage));
}

/// To the eye.
bool is_same_name(std::string_view a, std::string_view b) {
  return equal_but_for_case(tidied(a), tidied(b));
}

bool has_name(const std::vector<Seat>& seats, std::string_view name) {
  return std::ranges::any_of(seats,
                             [&](const Seat& seat) { return is_same_name(seat.name, name); });
}

void check_space(const std::vector<Seat>& seats) {
  if (seats.size() == limits::seats)
    throw Error(ErrorCode::room_full, formatted("the room is full: it has {} seats", limits::seats))
        .as({"room-full", std::to_string(limits::seats)});
}

std::string checked_name(std::string_view typed) {
  std::string kept;
  for (const char32_t c : to_utf32(typed)) {
    // Persian and emoji need their joiners, and some flags their tags.
    const bool shapes_text = c == U'\u200c' || c == U'\u200d' || (c >= 0xe0020 && c <= 0xe007f);
    kept += shapes_text ? to_utf8({&c, 1}) : tidied(to_utf8({&c, 1}));
  }
  std::string name(trimmed(kept));
  if (trimmed(tidied(name)).empty() || to_utf32(name).size() > limits::name_letters)
    throw Error(formatted("a name has from 1 to {} characters", limits::name_letters))
        .as({"name-length", std::to_string(limits::name_letters)});
  if (printable(name) != name)
    throw Error("a name cannot have control characters").as({"name-control"});
  return name;
}

void check_away(const Seat& seat, Moment now) {
  if (seat.connections > 0 && !seat.is_silent(now))
    throw Error(
        ErrorCode::conflict,
        "that player is here now; if it is you, choose \"Continue on another device\" there")
        .as({"player-is-here"});
}

}  // namespace

const Seat* Room::seat_of(std::string_view player) const {
  const auto found = std::ranges::find(seats, player, &Seat::player);
  return player.empty() || found == seats.end() ? nullptr : &*found;
}

Seat& Room::seat(int seat_id) {
  const auto found = std::ranges::find(seats, seat_id, &Seat::id);
  if (found == seats.end())
    throw Error(ErrorCode::not_found, "that player has left").as({"player-has-left"});
  return *found;
}

bool Room::is_locked_to(std::string_view player) const {
  const auto former = std::ranges::find(former_seats, player, &Seat::player);
  return is_locked && (former == former_seats.end() || former->was_removed);
}

void Room::add_person(std::string player, std::string_view name, Moment now) {
  const std::string checked = checked_name(name);
  if (has_name(seats, checked))
    throw Error(ErrorCode::name_taken, "someone here has that name").as({"name-taken"});
  if (const auto former = std::ranges::find(former_seats, player, &Seat::player);
      former != former_seats.end()) {
    former->name = checked;
    bring_back(former->id, now);
    return;
  }
  check_space(seats);
  if (std::ranges::none_of(seats, &Seat::is_person)) host = seats_given + 1;
  seats.push_back(
      {.id = ++seats_given, .name = checked, .player = std::move(player), .last_seen = now});
}

void Room::bring_back(int seat_id, Moment now) {
  const auto former = std::ranges::find(former_seats, seat_id, &Seat::id);
  if (former == former_seats.end())
    throw Error(ErrorCode::not_found, "that seat cannot be brought back").as({"cannot-bring-back"});
  if (has_name(seats, former->name))
    throw Error(ErrorCode::name_taken, "someone here has that name").as({"name-taken"});
  check_space(seats);
  former->connections = 0;
  former->last_seen = now;
  seats.insert(std::ranges::lower_bound(seats, seat_id, {}, &Seat::id), *former);
  former_seats.erase(former);
}

void Room::add_computer(const Level& level) {
  check_space(seats);
  const std::string first_name =
      formatted("{}{} bot", static_cast<char>(level.name[0] - 'a' + 'A'), level.name.substr(1));
  std::string name = first_name;
  for (int number = 2; has_name(seats, name); ++number)
    name = formatted("{} {}", first_name, number);
  seats.push_back({.id = ++seats_given, .name = name, .level = &level});
}

void Room::leave(int seat_id) {
  if (former_seats.size() >= limits::seats) former_seats.erase(former_seats.begin());
  former_seats.emplace_back(seat(seat_id)).was_removed = false;
  std::erase_if(seats, [&](const Seat& other) { return other.id == seat_id; });
  std::erase_if(claims, [&](const Claim& other) { return other.seat == seat_id; });
  if (host != seat_id || seats.empty()) return;
  host = std::ranges::max_element(seats, {}, [](const Seat& heir) {
           return std::pair(heir.is_person(), heir.connections > 0);
         })->id;
}

void Room::remove(int seat_id) {
  if (seat(seat_id).is_person() && seat_id < host)
    throw Error(ErrorCode::forbidden, "a stand-in host cannot remove a player who came earlier")
        .as({"stand-in-host"});
  leave(seat_id);
  former_seats.back().was_removed = true;
}

std::optional<int> Room::heir_of_absent_host(Moment now) {
  const Seat& present_host = seat(host);
  if (!present_host.is_silent(now)) return std::nullopt;
  // A connection that has died can look open for a minute.
  const auto heir = std::ranges::max_element(seats, {}, [&](const Seat& other) {
    return other.connections == 0 ? 0 : other.is_silent(now) ? 1 : 2;
  });
  const bool is_better =
      heir->connections > 0 && (present_host.connections == 0 || !heir->is_silent(now));
  return is_better ? std::optional(heir->id) : std::nullopt;
}

int Room::claim(const std::string& player, std::string_view name, Entropy& entropy, Moment now) {
  const auto held = std::ranges::find_if(seats, [&](const Seat& other) {
    return other.is_person() && is_same_name(other.name, trimmed(name));
  });
  if (held == seats.end())
    throw Error(ErrorCode::not_found, "nobody here has that name").as({"no-such-name"});
  check_away(*held, now);
  if (held == std::ranges::find_if(seats, &Seat::is_person))
    throw Error(ErrorCode::forbidden,
                "nobody can give away the seat of the room's own host; choose \"Continue on "
                "another device\" where you were playing, or join under another name")
        .as({"hosts-seat"});
  std::erase_if(
      claims, [&](const Claim& other) { return other.player == player && other.seat != held->id; });
  auto own = std::ranges::find(claims, player, &Claim::player);
  if (own == claims.end()) {
    if (claims.size() == limits::seats)
      throw Error(ErrorCode::too_many, "too many are asking for seats here; wait a minute")
          .as({"wait-a-minute"});
    int number = 0;
    while (number == 0 || std::ranges::count(claims, number, &Claim::number) > 0)
      number = 1000 + static_cast<int>(entropy.next() % 9000);
    own = claims.insert(own, {number, held->id, player, now});
  }
  if (own->is_denied)
    throw Error(ErrorCode::forbidden, "the host has said no").as({"host-said-no"});
  own->last_asked = now;
  return own->number;
}

bool Room::may_answer(const Claim& claim) const { return !claim.is_denied && claim.seat > host; }

Claim& Room::claim_numbered(int number) {
  const auto found = std::ranges::find(claims, number, &Claim::number);
  if (found == claims.end() || !may_answer(*found))
    throw Error(ErrorCode::not_found, "that request is no longer yours to answer")
        .as({"claim-is-gone"});
  return *found;
}

void Room::deny(int claim_number) { claim_numbered(claim_number).is_denied = true; }

int Room::allow(int claim_number, Moment now) {
  const Claim allowed = claim_numbered(claim_number);
  check_away(seat(allowed.seat), now);
  return hand_over(allowed.seat, allowed.player);
}

int Room::redeem(const std::string& player, std::string_view key) {
  const auto held = std::ranges::find(seats, key, &Seat::key);
  if (key.empty() || held == seats.end())
    throw Error(ErrorCode::forbidden, "this link has been used, or its seat was given up")
        .as({"link-used"});
  return hand_over(held->id, player);
}

int Room::hand_over(int seat_id, const std::string& player) {
  if (seat_of(player) != nullptr)
    throw Error(ErrorCode::conflict, "that browser has a seat already").as({"has-a-seat"});
  std::erase_if(former_seats, [&](const Seat& former) { return former.player == player; });
  std::erase_if(
      claims, [&](const Claim& other) { return other.seat == seat_id || other.player == player; });
  seat(seat_id).player = player;
  seat(seat_id).key.clear();
  if (const auto list = is_playing() ? current->list_of(seat_id) : std::nullopt)
    current->seats[*list].player = player;
  return seat_id;
}

}  // namespace boggle::rooms
