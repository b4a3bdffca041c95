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

Round round_for(WordLists& word_lists, const Settings& settings, Board board, Round::Clock clock) {
  // Rolled boards take microseconds, and must not be refused because the machine is busy.
  Solution solution = word_lists.solve(
      board, settings, settings.board.empty() ? Deadline() : Deadline::after(limits::paper_time));
  return {word_lists.vocabulary(settings), Rules::preset(settings.rules), std::move(board),
          std::move(solution), clock};
}

}  // namespace

SeatedRound::SeatedRound(WordLists& word_lists, Settings its_settings, Board board,
                         Round::Clock clock)
    : settings(std::move(its_settings)),
      round(round_for(word_lists, settings, std::move(board), clock)) {}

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

void Room::start_round(WordLists& word_lists, Entropy& entropy, Moment now) {
  if (is_playing()) throw Refusal(Status::conflict, "a round is being played");
  Round::Clock clock{is_solo ? now : now + 3s};
  if (settings.seconds > 0) clock.length = std::chrono::seconds(settings.seconds);
  SeatedRound next(word_lists, settings, word_lists.board_for(settings, entropy), clock);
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
    return std::ranges::count(list.refused, word) > 0;
  };
  if (is_solo || !current || is_playing() ||
      std::ranges::none_of(current->round.lists(), has_tried))
    throw Refusal(Status::conflict,
                  "only a word that was refused in the last round can be accepted");
  house_words.insert(word);
  current->round.allow(word);
  current->results = current->round.settle();
}

bool Room::replace_absent_host(Moment now) {
  const Seat& present_host = seat(host);
  if (present_host.connections > 0 || now - present_host.last_seen < limits::host_absence)
    return false;
  const auto heir =
      std::ranges::find_if(seats, [](const Seat& other) { return other.connections > 0; });
  if (heir != seats.end()) host = heir->id;
  return heir != seats.end();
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
