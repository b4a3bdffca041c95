#pragma once

#include "rooms/open_rooms.hpp"

#include <unordered_map>

namespace boggle::rooms {

/// Takes the pages' connections to their rooms, and acts on what they say. Nothing here throws.
class Inbox {
public:
  /// Opens the stored rooms.
  Inbox(const Platform& platform, OpenRooms& rooms, WordLists& word_lists)
      : platform_(platform), rooms_(rooms), word_lists_(word_lists) {
    reload();
  }

  /// Starts again from the storage, which something else has changed. Peers must connect again.
  void reload();
  /// The peer must last until `disconnect`.
  void connect(Peer& peer, const std::string& code, const Caller& caller);
  void receive(Peer& peer, std::string_view text);
  void disconnect(Peer& peer);

private:
  /// A page that came back before its room had opened, and what it has said since.
  struct EarlyPeer {
    std::string code;
    Caller caller;
    std::vector<std::string> texts = {};
  };

  /// Null if the peer is in none.
  OpenRoom* room_of(Peer& peer);
  void admit_early_peers(const std::string& code);
  void take(Peer& peer, OpenRoom& open_room, const Message& message);
  void act_once(Peer& peer, OpenRoom& open_room, const Message& message);
  void act(Peer& peer, OpenRoom& open_room, const Message& message);
  void take_word(Peer& peer, OpenRoom& open_room, int seat, const Message& message);
  void change_room(Room& room, int seat, const Message& message);
  void deal(OpenRoom& open_room);
  void start_round(const std::string& code, const std::function<Deal()>& dealt);

  const Platform platform_;
  OpenRooms& rooms_;
  WordLists& word_lists_;
  std::map<Peer*, EarlyPeer> early_peers_;
  std::unordered_map<Peer*, std::string> codes_;
};

}  // namespace boggle::rooms
