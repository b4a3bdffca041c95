#include "rooms/room.hpp"

#include "game/hints.hpp"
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

/// Whether points under these rules can be added to those under the others.
bool has_same_scale(const Settings& a, const Settings& b) {
  const auto scale = [](const Rules& rules) {
    return std::pair(rules.points(5), rules.letter_values);
  };
  return scale(Rules::preset(a.rules)) == scale(Rules::preset(b.rules));
}

void check_space(const std::vector<Seat>& seats) {
  if (seats.size() == limits::seats)
    throw Refusal(Status::conflict, formatted("the room is full: it has {} seats", limits::seats));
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
    throw Error(formatted("a name has from 1 to {} characters", limits::name_letters));
  if (printable(name) != name) throw Error("a name cannot have control characters");
  return name;
}

}  // namespace

SeatedRound::SeatedRound(Deal deal, Round::Clock clock)
    : settings(std::move(deal.settings)),
      round(*deal.vocabulary, Rules::preset(settings.rules), std::move(deal.board),
            std::move(deal.solution), clock, settings.rarity) {}

void SeatedRound::add(const Seat& seat, std::vector<TimedWord> plan) {
  seats.push_back(seat);
  if (seat.is_person())
    round.add_person(seat.name, seat.handicap);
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
  const std::string checked = checked_name(name);
  if (has_name(seats, checked)) throw Refusal(Status::conflict, "someone here has that name");
  if (const auto former = std::ranges::find(former_seats, player, &Seat::player);
      former != former_seats.end()) {
    former->name = checked;
    bring_back(former->id, now);
    return;
  }
  check_space(seats);
  if (std::ranges::none_of(seats, &Seat::is_person)) owner = host = seats_given + 1;
  seats.push_back(
      {.id = ++seats_given, .name = checked, .player = std::move(player), .last_seen = now});
}

void Room::bring_back(int seat_id, Moment now) {
  const auto former = std::ranges::find(former_seats, seat_id, &Seat::id);
  if (former == former_seats.end())
    throw Refusal(Status::not_found, "that seat cannot be brought back");
  if (has_name(seats, former->name)) throw Refusal(Status::conflict, "someone here has that name");
  check_space(seats);
  former->connections = 0;
  former->last_seen = now;
  seats.insert(std::ranges::lower_bound(seats, seat_id, {}, &Seat::id), *former);
  former_seats.erase(former);
}

int Room::hand_over(const std::string& player, std::string_view name, Moment now) {
  const auto held = std::ranges::find_if(seats, [&](const Seat& other) {
    return other.is_person() && is_same_name(other.name, trimmed(name));
  });
  if (held == seats.end()) throw Refusal(Status::not_found, "nobody here has that name");
  if (held->connections > 0 && !held->is_silent(now))
    throw Refusal(Status::conflict,
                  "that player is here now; if it is you, close the game in the other browser");
  std::erase_if(former_seats, [&](const Seat& former) { return former.player == player; });
  held->player = player;
  if (const auto list = current ? current->list_of(held->id) : std::nullopt; list && is_playing())
    current->seats[*list].player = player;
  return held->id;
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
  if (former_seats.size() >= limits::seats) former_seats.erase(former_seats.begin());
  former_seats.push_back(seat(seat_id));
  std::erase_if(seats, [&](const Seat& other) { return other.id == seat_id; });
  if (owner == seat_id) owner = host;
  if (host != seat_id || seats.empty()) return;
  host = std::ranges::max_element(seats, {}, [](const Seat& heir) {
           return std::pair(heir.is_person(), heir.connections > 0);
         })->id;
  if (owner == seat_id) owner = host;
}

void Room::change_settings(Settings next) {
  if (!has_same_scale(settings, next))
    for (std::vector<Seat>* const some : {&seats, &former_seats})
      for (Seat& each : *some) each.handicap.extra_points = 0;
  settings = std::move(next);
  if (current && !is_game_over()) current->settings.target = settings.target;
}

bool Room::is_game_over() const {
  return !winners().empty() || (current && !has_same_scale(current->settings, settings));
}

void Room::start_round(Deal deal, Entropy& entropy, Moment now) {
  Round::Clock clock{is_solo ? now : now + 3s};
  if (deal.settings.seconds > 0) clock.length = std::chrono::seconds(deal.settings.seconds);
  SeatedRound next(std::move(deal), clock);
  for (const std::string& word : house_words) next.round.allow(word);

  const bool is_new_game = is_game_over();
  for (Seat& former : former_seats) former.banked = is_new_game ? 0 : total(former);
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

void Room::give_hint(int seat_id, Moment now) {
  const auto list = is_playing() ? current->list_of(seat_id) : std::nullopt;
  if (!list || !current->round.has_begun(now) || current->round.clock().paused_at)
    throw Refusal(Status::conflict, "hints are for a round that you are playing");
  const std::optional<std::string> word = next_hint(current->round, *list);
  if (!word) throw Refusal(Status::conflict, "there is no more to tell of the common words");
  current->round.add_hint(*list, *word);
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
  current->accepted.insert(word);
  current->round.allow(word);
  current->results = current->round.settle();
}

void Room::take_back(const std::string& accepted_word) {
  if (!current || current->accepted.erase(accepted_word) == 0)
    throw Refusal(Status::conflict, "only a word that was just accepted can be taken back");
  house_words.erase(accepted_word);
  current->round.disallow(accepted_word);
  current->results = current->round.settle();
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
