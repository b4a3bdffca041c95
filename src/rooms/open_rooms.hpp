#pragma once

#include "rooms/background.hpp"
#include "rooms/open_room.hpp"
#include "rooms/storage/room_state.hpp"

namespace boggle::rooms {

/// What the rooms are given. All of it must outlive them.
struct Platform {
  const Clock& clock;
  Entropy& entropy;
  const WordSource& words;
  Storage& storage;
  Background& background;
  Notes& log;  ///< For the owner, who takes lines out of it.
};

struct Capacity {
  std::size_t most_rooms;
  /// A room that nobody has had open for this long is closed.
  std::chrono::microseconds idle_time;
};

/// All the rooms, from their opening to their closing. Every change is stored before anyone is told
/// of it, and undone if it cannot be. A room with a fault is set aside: it stays in storage, and is
/// closed to its players until the next start.
class OpenRooms {
public:
  OpenRooms(const Platform& platform, Capacity capacity, WordLists& word_lists)
      : platform_(platform), capacity_(capacity), word_lists_(word_lists) {}

  /// Forgets every room, and opens the stored ones. Those that need another word list open when it
  /// has loaded. `opened` is told of each.
  void reload(const std::function<void(const std::string& code)>& opened);
  Moment now() const { return platform_.clock.elapsed() - clock_start_; }

  /// Takes in a room that has its first seat, and returns its code.
  std::string open(Room room, const Caller& opener);
  /// Null if there is none with that code.
  OpenRoom* find(const std::string& code);
  std::map<std::string, OpenRoom>& all() { return rooms_; }
  /// The stored rooms that are still waiting for their word lists.
  const std::map<std::string, RoomOutline>& opening() const { return opening_; }
  /// Starts to load a list that will soon be wanted. Throws `Error` if there is none.
  void load_ahead(const Settings& settings);

  void save(const Room& room);
  void change(OpenRoom& open_room, const std::function<void(Room&)>& edit);
  /// `move` returns the seat that it gave to another browser.
  void move_seat(OpenRoom& open_room, const std::function<int(Room&)>& move);
  void unseat(OpenRoom& open_room, int seat, void (Room::*how)(int), const Error& why);
  void close(OpenRoom& open_room);
  void set_aside(const std::string& code, std::string_view cause);
  std::chrono::microseconds idle_time_of(const Room& room) const;

  std::vector<const Room*> rooms_of(const std::string& player) const;

private:
  void open_stored(const StoredRoom& stored, Moment start);
  bool close_a_spare_room(std::string_view opened_from);

  const Platform platform_;
  const Capacity capacity_;
  WordLists& word_lists_;
  milliseconds clock_start_{};
  std::map<std::string, OpenRoom> rooms_;
  std::map<std::string, RoomOutline> opening_;
  std::set<std::string> set_aside_;
};

}  // namespace boggle::rooms
