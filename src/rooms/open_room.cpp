#include "rooms/open_room.hpp"

#include "rooms/protocol/views.hpp"

namespace boggle::rooms {

OpenRoom::Connection* OpenRoom::connection_of(const Peer& peer) {
  const auto found = std::ranges::find(connections, &peer, &Connection::peer);
  return found == connections.end() ? nullptr : &*found;
}

void OpenRoom::connect(Peer& peer, int seat, std::string device, Moment now) {
  Seat& its = room.seat(seat);
  // The oldest goes, since a phone that changes networks leaves connections behind.
  if (its.connections == limits::connections_a_seat) {
    Peer& oldest = *std::ranges::find(connections, seat, &Connection::seat)->peer;
    disconnect(oldest, now);
    rooms::send_away(
        oldest, seatless("this game is open in too many other windows").as({"too-many-windows"}));
  }
  connections.push_back({&peer, seat, std::move(device)});
  its.last_seen = now;
  if (++its.connections == 1)
    show(now);
  else
    peer.send(RoomView(room, now).for_seat(its));
}

void OpenRoom::disconnect(Peer& peer, Moment now) {
  if (const auto seat = std::ranges::find(room.seats, connection_of(peer)->seat, &Seat::id);
      seat != room.seats.end()) {
    seat->last_seen = now;
    --seat->connections;
  }
  std::erase_if(connections, [&](const Connection& one) { return one.peer == &peer; });
  std::erase_if(held, [&](const auto& message) { return message.first == &peer; });
}

void OpenRoom::show(Moment now) {
  if (connections.empty()) return;
  const RoomView view(room, now);
  for (const Connection& one : connections) one.peer->send(view.for_seat(room.seat(one.seat)));
}

void OpenRoom::send_to_all(const std::string& message) const {
  for (const Connection& one : connections) one.peer->send(message);
}

void OpenRoom::send_away(int seat, const Error& why, Moment now) {
  for (const Connection& one : std::vector(connections)) {
    if (seat != 0 && one.seat != seat) continue;
    disconnect(*one.peer, now);
    rooms::send_away(*one.peer, why);
  }
}

void send_away(Peer& peer, const Error& why) {
  peer.send(trouble_message("gone", why));
  peer.close();
}

}  // namespace boggle::rooms
