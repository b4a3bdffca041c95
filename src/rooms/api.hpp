#pragma once

#include "rooms/room_service.hpp"

#include <string>
#include <string_view>

namespace boggle::rooms {

struct Caller {
  std::string player;  ///< A token; empty for a page that has not said hello.
  std::string address = {};
  bool is_local = true;  ///< On the machine that runs the rooms.

  /// Empty for that machine, where several people may take turns.
  std::string device() const { return is_local ? "" : address; }
};

/// The whole game as a page sees it: the calls and messages of docs/server.md, JSON in and JSON
/// out. It does no I/O of its own, and belongs to one thread.
class Api {
public:
  /// `notes` is told of stored rooms that cannot be opened.
  Api(const Platform& platform, Capacity capacity, Notes& notes);

  /// Loads the default language, so that the first game does not wait for it.
  void prepare();

  /// Starts again from the storage, which something else has changed. Peers must connect again.
  void reload(Notes& notes) { rooms_.reload(notes); }

  /// Where others on the network find the game, for invitations.
  void set_network_url(std::string url) { network_url_ = std::move(url); }

  /// Answers a call such as "play". What it refuses is a `Refusal`, or any other `Error`.
  std::string call(std::string_view name, std::string_view body, const Caller& caller);

  /// The peer must last until `disconnect`.
  void connect(Peer& peer, const std::string& code, const Caller& caller) {
    rooms_.connect(peer, code, caller.player, caller.device());
  }
  void receive(Peer& peer, std::string_view text) { rooms_.receive(peer, text); }
  void disconnect(Peer& peer) { rooms_.disconnect(peer); }

  /// Does what time alone brings about. Call it many times a second.
  void tick() { rooms_.tick(); }

private:
  struct Call;
  using Json = nlohmann::ordered_json;

  void refuse_competitor(const Call& call) const;
  void check_room_rate(const Caller& caller);
  Settings settings_in(const Json& body) const;

  Json hello() const;
  Json play(const Call& call);
  Json open_room(const Call& call);
  Json join(const Call& call);
  Json paper(const Call& call);
  Json define(const Call& call);

  const Platform platform_;
  WordLists word_lists_;
  RoomService rooms_;

  std::string network_url_;
  RateLimitByAddress new_rooms_, wrong_codes_, solves_;
};

/// The JSON that tells a page why a call was refused.
std::string refusal_json(std::string_view cause);

}  // namespace boggle::rooms
