#pragma once

#include "rooms/platform.hpp"
#include "rooms/rate_limit.hpp"
#include "rooms/room.hpp"
#include "rooms/storage.hpp"

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace boggle::rooms {

/// What the rooms are given. All of it must outlive them.
struct Platform {
  const Clock& clock;
  Entropy& entropy;
  const WordSource& words;
  Storage& storage;
};

struct Capacity {
  std::size_t most_rooms;
  /// A room that nobody has had open for this long is closed.
  std::chrono::microseconds idle_time;
};

/// All the rooms and who is connected to them. Every change is stored before anyone is
/// told of it.
class RoomService {
public:
  /// Opens the stored rooms. `notes` is told of those that cannot be.
  RoomService(const Platform& platform, Capacity capacity, WordLists& word_lists, Notes& notes);

  /// Forgets every room and connection, and opens the stored rooms again.
  void reload(Notes& notes);

  Moment now() const;

  /// Takes in a room that has its first seat, and returns its code.
  std::string open(Room room);
  /// Null if there is none with that code.
  const Room* find(const std::string& code) const;
  void join(const std::string& code, const std::string& player, std::string_view name);

  /// The rounds in play, whose answers are secret.
  std::vector<const Room*> live_rooms(const std::string& asker) const;
  /// Whether a player, or anyone at the same address, is in a round against others.
  bool is_competing(const std::string& player, const std::string& device) const;

  void connect(Peer& peer, const std::string& code, const std::string& player, std::string device);
  void receive(Peer& peer, std::string_view text);
  void disconnect(Peer& peer);

  /// Does what time alone brings about. Call it many times a second.
  void tick();

private:
  struct OpenRoom {
    Room room;
    std::vector<Peer*> peers = {};
    bool has_shown_board = false;
    std::string told_counts = {};
    Moment next_progress{};
    std::optional<Moment> stored_visit = {};
  };

  struct Connection {
    OpenRoom* open_room;
    int seat;
    std::string device;
    RateLimit messages = {};
  };

  void act(Peer& peer, const Connection& connection, const nlohmann::ordered_json& message);
  void take_word(Peer& peer, const Connection& connection, const nlohmann::ordered_json& message);
  void act_as_host(OpenRoom& open_room, const std::string& type,
                   const nlohmann::ordered_json& message);
  void advance(OpenRoom& open_room);
  void note_visit(OpenRoom& open_room, Moment moment);
  void unseat(OpenRoom& open_room, int seat, std::string_view why);
  void send_away(Peer& peer, std::string_view why);
  void save(const Room& room);
  void commit(OpenRoom& open_room);
  void show(OpenRoom& open_room);
  void close(OpenRoom& open_room);
  void make_space();

  const Platform platform_;
  const Capacity capacity_;
  WordLists& word_lists_;
  milliseconds clock_start_{};
  Moment stored_clock_{};
  std::map<std::string, OpenRoom> rooms_;
  std::unordered_map<Peer*, Connection> connections_;
};

}  // namespace boggle::rooms
