#pragma once

#include "game/round.hpp"
#include "rooms/model/word_lists.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace boggle::rooms {

struct Seat {
  int id;
  std::string name;
  std::string player = {};       ///< The token that holds the seat; empty for a computer.
  const Level* level = nullptr;  ///< A computer's.
  std::int64_t banked = 0;       ///< Points from the game's earlier rounds.
  Handicap handicap = {};
  std::map<std::string, int> extra_points_by_scale = {};  ///< For when the rules change back.
  std::string key = {};      ///< Lets one other browser take the seat. Empty until it is asked for.
  bool was_removed = false;  ///< Of a former seat: the host did it.

  // Not stored.
  std::size_t connections = 0;
  Moment last_seen{};  ///< When a page of theirs last spoke, or closed.

  bool is_person() const { return level == nullptr; }
  bool is_silent(Moment now) const { return now - last_seen >= limits::host_absence; }
};

/// Another browser's request for the seat of someone who is away.
struct Claim {
  int number;  ///< Both screens show it, so that the host knows whose request it is.
  int seat;
  std::string player;
  Moment last_asked;
  bool is_denied = false;
};

/// A round, and who is in it. A seat that is given up still has its list.
struct SeatedRound {
  Settings settings;
  std::shared_ptr<const Vocabulary> vocabulary;
  Round round;
  std::vector<Seat> seats = {};  ///< In the order of the round's lists.
  std::optional<std::vector<TalliedList>> results = {};
  bool is_cut_short = false;
  bool is_replay;
  std::set<std::string> accepted = {};  ///< After this round. Not stored.

  SeatedRound(Deal deal, Round::Clock clock);

  /// `plan` is for a computer.
  void add(const Seat& seat, std::vector<TimedWord> plan);
  std::optional<std::size_t> list_of(int seat) const;
};

/// People and computers who play rounds together. A solo game is a room that nobody can join. It
/// knows nothing of the network or the disk, and what it refuses is a `Error`.
///
/// Seats are in the order in which they were given. The host is the first person who is here, and
/// has no say over those who came earlier. So whoever stands in can never keep the room.
struct Room {
  std::string code;
  std::string id;  ///< Codes are used again; this is not.
  bool is_solo = false;
  Settings settings = {};
  std::vector<Seat> seats = {};
  int host = 0;
  int seats_given = 0;
  int round_number = 0;  ///< Since the room opened.
  int first_round_of_game = 1;
  std::set<std::string> house_words = {};  ///< Accepted by a host.
  Moment last_visit{};
  std::optional<SeatedRound> current = {};  ///< The round in play, or the last one.
  bool is_locked = false;                   ///< Nobody new may join.
  std::vector<Seat> former_seats = {};      ///< The latest that were given up.
  // What the host last had under each, so that rules which are chosen again bring it back.
  std::map<std::string, int> seconds_by_rules = {};
  std::map<std::string, int> target_by_scale = {};
  std::vector<int> done_tags = {};  ///< Of the latest messages, so that none is done twice.
  std::vector<Claim> claims = {};   ///< Not stored.

  // In seating.cpp.
  const Seat* seat_of(std::string_view player) const;
  Seat& seat(int seat_id);
  /// Whether the lock keeps this browser out. It does not if the player left of their own accord.
  bool is_locked_to(std::string_view player) const;
  /// One who had a seat gets it back, with its points.
  void add_person(std::string player, std::string_view name, Moment now);
  void add_computer(const Level& level);
  void leave(int seat_id);
  void remove(int seat_id);
  void bring_back(int seat_id, Moment now);
  /// The seat of someone who is here, if the host has gone.
  std::optional<int> heir_of_absent_host(Moment now);

  /// Asks for the seat of that name, or goes on asking. Returns the claim's number.
  int claim(const std::string& player, std::string_view name, Entropy& entropy, Moment now);
  /// Whether the host of the moment may allow or deny it.
  bool may_answer(const Claim& claim) const;
  void deny(int claim_number);
  // These move a seat to another browser, and return its id.
  int allow(int claim_number, Moment now);
  int redeem(const std::string& player, std::string_view key);

  // Points are on the scale of `shown_rules`, which the host's page had when they were chosen.
  void change_settings(const SettingsChange& change, const std::string& shown_rules);
  void change_handicap(int seat_id, const HandicapChange& change, const std::string& shown_rules);
  /// Whether the next round starts from no points.
  bool is_game_over() const;

  bool is_playing() const { return current && !current->results; }
  /// A solo game has one round.
  bool is_finished() const { return is_solo && !is_playing(); }
  void start_round(Deal deal, Entropy& entropy, Moment now);
  /// Settles the round if its time is up. True if it did.
  bool settle_if_over(Moment now);
  void give_hint(int seat_id, Moment now);
  void accept(const std::string& spelled);
  void take_back(const std::string& spelled);

  /// Moves all its times, as if it had stood still for that long.
  void postpone(milliseconds time);

  /// Whether closing it would cost nobody a word, or a point that is not in their history.
  bool holds_nothing() const;

  std::int64_t total(const Seat& whose) const;
  /// Of the game that the last round was part of.
  int target() const;
  /// Those who lead, once the target is reached, even if they have left since.
  std::vector<int> winners() const;

private:
  Claim& claim_numbered(int number);
  int hand_over(int seat_id, const std::string& player);
  std::string in_tiles(const std::string& word) const;
  bool has_reached(int points) const;
};

}  // namespace boggle::rooms
