#pragma once

#include "game/round.hpp"
#include "rooms/word_lists.hpp"

#include <cstdint>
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

  // Not stored.
  std::size_t connections = 0;
  Moment last_seen{};  ///< When a page of theirs last spoke, or closed.

  bool is_person() const { return level == nullptr; }
  bool is_silent(Moment now) const { return now - last_seen >= limits::host_absence; }
};

/// A round, and who is in it. A seat that is given up still has its list.
struct SeatedRound {
  Settings settings;
  Round round;
  std::vector<Seat> seats = {};  ///< In the order of the round's lists.
  std::optional<std::vector<TalliedList>> results = {};
  bool is_cut_short = false;
  std::set<std::string> accepted = {};  ///< After this round. Not stored.

  SeatedRound(Deal deal, Round::Clock clock);

  /// `plan` is for a computer.
  void add(const Seat& seat, std::vector<TimedWord> plan);
  std::optional<std::size_t> list_of(int seat) const;
};

/// People and computers who play rounds together. A solo game is a room that nobody can join. It
/// knows nothing of the network or the disk, and what it refuses is a `Refusal`.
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
  int owner = 0;                            ///< The seat that is the host whenever it is here.
  std::vector<Seat> former_seats =
      {};  ///< The latest that were given up, which may be taken again.

  const Seat* seat_of(std::string_view player) const;
  Seat& seat(int seat_id);
  /// One who had a seat gets it back, with its points.
  void add_person(std::string player, std::string_view name, Moment now);
  void add_computer(const Level& level);
  void remove(int seat_id);
  void bring_back(int seat_id, Moment now);
  /// Gives the seat of someone who is away to the same person in another browser. Returns its id.
  int hand_over(const std::string& player, std::string_view name, Moment now);

  void change_settings(Settings next);
  /// Whether the next round starts from no points.
  bool is_game_over() const;

  bool is_playing() const { return current && !current->results; }
  void start_round(Deal deal, Entropy& entropy, Moment now);
  /// Settles the round if its time is up. True if it did.
  bool settle_if_over(Moment now);
  void give_hint(int seat_id, Moment now);
  void accept(const std::string& word);
  void take_back(const std::string& accepted_word);

  /// The seat of someone who is here, if the host has gone.
  std::optional<int> heir_of_absent_host(Moment now);

  /// Whether closing it would cost nobody a word, or a point that is not in their history.
  bool holds_nothing() const;

  std::int64_t total(const Seat& whose) const;
  /// Those who lead, once the target is reached, even if they have left since.
  std::vector<int> winners() const;
};

}  // namespace boggle::rooms
