#include "rooms/model/room.hpp"

#include "game/hints.hpp"

#include <algorithm>

namespace boggle::rooms {

using namespace std::chrono_literals;

SeatedRound::SeatedRound(Deal deal, Round::Clock clock)
    : settings(std::move(deal.settings)),
      vocabulary(std::move(deal.vocabulary)),
      round(*vocabulary, settings.game_rules(), std::move(deal.board), std::move(deal.solution),
            clock, settings.rarity),
      is_replay(deal.is_replay) {}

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

void Room::change_settings(const SettingsChange& change, const std::string& shown_rules) {
  Settings next = settings.changed_by(change);
  const std::string old_scale = scale_of(settings.rules);
  const std::string scale = scale_of(next.rules);

  seconds_by_rules[settings.rules] = settings.seconds;
  if (change.seconds) seconds_by_rules[next.rules] = *change.seconds;
  next.seconds = seconds_by_rules.try_emplace(next.rules, next.seconds).first->second;

  target_by_scale[old_scale] = settings.target;
  if (change.target) target_by_scale[change.rules ? scale : scale_of(shown_rules)] = *change.target;
  const int first_target = settings.target > 0 ? usual_target(next.rules) : 0;
  next.target = target_by_scale.try_emplace(scale, first_target).first->second;

  for (std::vector<Seat>* const some : {&seats, &former_seats})
    for (Seat& each : *some) {
      each.extra_points_by_scale[old_scale] = each.handicap.extra_points;
      each.handicap.extra_points = each.extra_points_by_scale[scale];
    }
  settings = std::move(next);

  // A game that was won stays so. One that only a lower target has won can still go on.
  if (current && scale == scale_of(current->settings.rules) &&
      !has_reached(current->settings.target) && !has_reached(settings.target))
    current->settings.target = settings.target;
}

void Room::change_handicap(int seat_id, const HandicapChange& change,
                           const std::string& shown_rules) {
  Seat& its = seat(seat_id);
  if (!its.is_person()) throw Error("a computer has its level, and no handicap");
  its.handicap.min_length = change.min_length.value_or(its.handicap.min_length);
  if (!change.extra_points) return;
  const std::string scale = scale_of(shown_rules);
  (scale == scale_of(settings.rules) ? its.handicap.extra_points
                                     : its.extra_points_by_scale[scale]) = *change.extra_points;
}

bool Room::is_game_over() const {
  return !winners().empty() ||
         (current && scale_of(current->settings.rules) != scale_of(settings.rules));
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
    throw Error(ErrorCode::conflict, "hints are for a round that you are playing")
        .as({"no-hints-now"});
  const std::optional<std::string> word = next_hint(current->round, *list);
  if (!word)
    throw Error(ErrorCode::conflict, "there is no more to tell of the common words")
        .as({"no-more-hints"});
  current->round.add_hint(*list, *word);
}

std::string Room::in_tiles(const std::string& word) const {
  return current ? current->round.vocabulary().words.folding()(word).value_or(word) : word;
}

void Room::accept(const std::string& spelled) {
  const std::string word = in_tiles(spelled);
  const auto has_tried = [&](const Round::List& list) {
    return std::ranges::count(list.refused, word, &TimedWord::word) > 0;
  };
  if (is_solo || !current || is_playing() ||
      std::ranges::none_of(current->round.lists(), has_tried))
    throw Error(ErrorCode::conflict,
                "only a word that was refused in the last round can be accepted")
        .as({"cannot-accept"});
  house_words.insert(word);
  current->accepted.insert(word);
  current->round.allow(word);
  current->results = current->round.settle();
}

void Room::take_back(const std::string& spelled) {
  const std::string accepted_word = in_tiles(spelled);
  if (!current || current->accepted.erase(accepted_word) == 0)
    throw Error(ErrorCode::conflict, "only a word that was just accepted can be taken back")
        .as({"cannot-take-back"});
  house_words.erase(accepted_word);
  current->round.disallow(accepted_word);
  current->results = current->round.settle();
}

void Room::postpone(milliseconds time) {
  last_visit += time;
  if (current) current->round.postpone(time);
}

bool Room::holds_nothing() const {
  if (!current || is_finished()) return true;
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

bool Room::has_reached(int points) const {
  return current && !is_playing() && points > 0 &&
         std::ranges::any_of(current->seats,
                             [&](const Seat& each) { return total(each) >= points; });
}

int Room::target() const {
  const bool is_settled =
      current && (has_reached(current->settings.target) ||
                  scale_of(current->settings.rules) != scale_of(settings.rules));
  return is_settled ? current->settings.target : settings.target;
}

std::vector<int> Room::winners() const {
  if (!has_reached(target())) return {};
  std::int64_t best = 0;
  for (const Seat& each : current->seats) best = std::max(best, total(each));
  std::vector<int> ids;
  for (const Seat& each : current->seats)
    if (total(each) == best) ids.push_back(each.id);
  return ids;
}

}  // namespace boggle::rooms
