#pragma once

#include "rooms/model/room.hpp"
#include "rooms/protocol/message.hpp"
#include "rooms/protocol/rate_limit.hpp"

#include <deque>

namespace boggle::rooms {

/// A room, and the pages that show it.
struct OpenRoom {
  struct Connection {
    Peer* peer;
    int seat;
    std::string device;
    RateLimit messages = {};
  };

  Room room;
  std::string opened_from = {};  ///< An address; empty for the server's own, or after a restart.
  std::vector<Connection> connections = {};
  Moment stored_visit = room.last_visit;
  Moment next_try_to_store{};
  bool has_shown_board = false;
  std::string told_counts = {};
  Moment next_progress{};
  bool is_dealing = false;
  std::deque<std::pair<Peer*, Message>> held =
      {};  ///< Until the deal is done, so that they keep their order.

  /// Null if the peer has been sent away.
  Connection* connection_of(const Peer& peer);
  void connect(Peer& peer, int seat, std::string device, Moment now);
  void disconnect(Peer& peer, Moment now);

  void show(Moment now);
  void send_to_all(const std::string& message) const;
  /// The pages of one seat, or with 0 of all.
  void send_away(int seat, const Error& why, Moment now);
};

/// Why a page has its seat no more.
inline Error seatless(std::string_view cause) { return {ErrorCode::no_seat, cause}; }
void send_away(Peer& peer, const Error& why);

}  // namespace boggle::rooms
