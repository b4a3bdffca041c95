#pragma once

// What browsers are told. This is the one place that decides what a player may see: no board before
// the countdown ends or while paused, and no answer or rival's word until the round is settled.
// Someone who plays alone gets the answers' hashes.
// web/src/net/protocol.ts has the same shapes.

#include "rooms/model/room.hpp"
#include "text/json.hpp"

namespace boggle::rooms {

Json answers_of(std::span<const FoundWord> found, const Dictionary& words, int common_rarity);
Json list_view(const TalliedList& list, const Dictionary& words);

/// Messages about one room at one moment. What all its seats share is written once.
class RoomView {
public:
  RoomView(const Room& room, Moment now);
  std::string for_seat(const Seat& seat) const;

private:
  const Room& room_;
  Moment now_;
  std::string shared_;
};

/// A room in which the player has a seat, for the way back to it.
Json open_game_of(const Room& room, const std::string& player, Moment now);

/// The word counts and the time left.
std::string progress_message(const Room& room, Moment now);

std::string verdict_message(const Round::Reply& reply, const Round& round, int id);

/// `type` is "error", or "gone" if the seat is no more.
std::string trouble_message(std::string_view type, const Error& error, std::optional<int> id = {});

}  // namespace boggle::rooms
