#include "rooms/room.hpp"

#include "rooms/limits.hpp"
#include "rooms/refusal.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

#include <algorithm>

namespace boggle::rooms {
namespace {

using namespace std::chrono_literals;

bool has_name(const std::vector<Seat>& seats, std::string_view name) {
  return std::ranges::any_of(seats,
                             [&](const Seat& seat) { return equal_but_for_case(seat.name, name); });
}

void check_space(const std::vector<Seat>& seats) {
  if (seats.size() == limits::seats)
    throw Refusal(Status::conflict, formatted("the room is full: it has {} seats", limits::seats));
}

std::string checked_name(std::string_view typed) {
  std::string storage;
  std::string name(trimmed(tidy(typed, storage)));
  if (name.empty() || to_utf32(name).size() > limits::name_letters)
    throw Error(formatted("a name has from 1 to {} characters", limits::name_letters));
  if (printable(name) != name) throw Error("a name cannot have control characters");
  return name;
}

}  // namespace

SeatedRound::SeatedRound(Deal deal, Round::Clock clock)
    : settings(std::move(deal.settings)),
      round(*deal.vocabulary, Rules::preset(settings.rules), std::move(deal.board),
            std::move(deal.solution), clock) {}

void SeatedRound::add(const Seat& seat, std::vector<TimedWord> plan) {
  seats.push_back(seat);
  if (seat.is_person())
    round.add_person(seat.name);
  else
    round.add_computer(seat.name, std::move(plan));
}

std::optional<std::size_t> SeatedRound::list_of(int seat) const {
  const auto found = std::ranges::find(seats, seat, &Seat::id);
  if (found == seats.end()) return std::nullopt;
  return static_cast<std::size_t>(found - seats.begin());
}

const Seat* Room::seat_of(std::string_view player) const {
  const auto found = std::ranges::find(seats, player, &Seat::player);
  return player.empty() || found == seats.end() ? nullptr : &*found;
}

Seat& Room::seat(int seat_id) {
  const auto found = std::ranges::find(seats, seat_id, &Seat::id);
  if (found == seats.end()) throw Refusal(Status::not_found, "that player has left");
  return *found;
}

void Room::add_person(std::string player, std::string_view name, Moment now) {
  check_space(seats);
  Seat seat{.id = seats_given + 1,
            .name = checked_name(name),
            .player = std::move(player),
            .last_seen = now};
  if (has_name(seats, seat.name)) throw Refusal(Status::conflict, "someone here has that name");
  seats_given = seat.id;
  if (std::ranges::none_of(seats, &Seat::is_person)) host = seat.id;
  seats.push_back(std::move(seat));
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

void Room::remove(int seat_id) {
  std::erase_if(seats, [&](const Seat& other) { return other.id == seat_id; });
  if (host != seat_id || seats.empty()) return;
  host = std::ranges::max_element(seats, {}, [](const Seat& heir) {
           return std::pair(heir.is_person(), heir.connections > 0);
         })->id;
}

void Room::start_round(Deal deal, Entropy& entropy, Moment now) {
  Round::Clock clock{is_solo ? now : now + 3s};
  if (deal.settings.seconds > 0) clock.length = std::chrono::seconds(deal.settings.seconds);
  SeatedRound next(std::move(deal), clock);
  for (const std::string& word : house_words) next.round.allow(word);

  const bool is_new_game = !winners().empty();
  for (Seat& each : seats) {
    each.banked = is_new_game ? 0 : total(each);
    next.add(each, each.is_person() ? std::vector<TimedWord>{}
                                    : next.round.plan(*each.level, Random(entropy.next())));
  }
  current = std::move(next);
  ++round_number;
  if (is_new_game) first_round_of_game = round_number;
}

bool Room::settle_if_over(Moment now) {
  if (!is_playing() || !current->round.is_over(now)) return false;
  current->round.end();
  current->results = current->round.settle();
  return true;
}

void Room::accept(const std::string& word) {
  const auto has_tried = [&](const Round::List& list) {
    return std::ranges::count(list.refused, word, &TimedWord::word) > 0;
  };
  if (is_solo || !current || is_playing() ||
      std::ranges::none_of(current->round.lists(), has_tried))
    throw Refusal(Status::conflict,
                  "only a word that was refused in the last round can be accepted");
  house_words.insert(word);
  current->round.allow(word);
  current->results = current->round.settle();
}

std::optional<int> Room::heir_of_absent_host(Moment now) {
  const Seat& present_host = seat(host);
  if (present_host.connections > 0 || now - present_host.last_seen < limits::host_absence)
    return std::nullopt;
  const auto heir =
      std::ranges::find_if(seats, [](const Seat& other) { return other.connections > 0; });
  return heir == seats.end() ? std::nullopt : std::optional(heir->id);
}

bool Room::holds_nothing() const {
  if (!current || (is_solo && !is_playing())) return true;
  const auto has_words = [](const Round::List& list) {
    return !list.is_computer && !list.words.empty();
  };
  const auto has_points = [](const Seat& each) { return each.is_person() && each.banked > 0; };
  return std::ranges::none_of(current->round.lists(), has_words) &&
         std::ranges::none_of(seats, has_points);
}

std::int64_t Room::total(const Seat& whose) const {
  const auto list = current && current->results ? current->list_of(whose.id) : std::nullopt;
  return whose.banked + (list ? (*current->results)[*list].points : 0);
}

std::vector<int> Room::winners() const {
  if (!current || is_playing() || current->settings.target == 0) return {};
  std::int64_t best = current->settings.target;
  for (const Seat& each : current->seats) best = std::max(best, total(each));
  std::vector<int> ids;
  for (const Seat& each : current->seats)
    if (total(each) == best) ids.push_back(each.id);
  return ids;
}

}  // namespace boggle::rooms
