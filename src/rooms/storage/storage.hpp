#pragma once

#include <boggle/error.hpp>

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace boggle::rooms {

struct StoredRoom {
  std::string code;
  std::string state;  ///< JSON, which only room_state.cpp reads.
};

/// An entry of a person's list.
struct StoredWord {
  int list;
  int place;
  std::string word;
  bool is_valid;
  std::string path = {};  ///< As `[[0,0],[0,1]]`, on a board with bonuses.
};

/// One person's part in a round that has ended.
struct StoredGame {
  std::string player;
  std::string room_id;
  int round;
  std::int64_t ended_at;
  std::string kind;  ///< Games of one kind share a personal best.
  bool is_replay;
  std::int64_t raw_points;
  std::string summary;  ///< JSON, as the page gets it.
};

/// It may well pass, as when a disk is full.
struct StorageFailure : Error {
  explicit StorageFailure(const std::string& cause)
      : Error(Error(ErrorCode::unavailable, "the server cannot store anything just now: " + cause)
                  .as({"cannot-store"})) {}
};

/// Where games are kept. Each call is all or nothing, and when it returns, what it wrote survives
/// the program being killed. Any may throw `StorageFailure`.
class Storage {
public:
  /// The game clock, which stands still while nothing runs.
  virtual std::chrono::milliseconds clock() const = 0;
  virtual void set_clock(std::chrono::milliseconds now) = 0;

  /// Replaces the room, drops its words from before `round`, adds the games and sets the clock. A
  /// game that is there already, by player, room and round, takes only the new points and summary.
  virtual void save(const StoredRoom& room, int round, std::span<const StoredGame> games,
                    std::chrono::milliseconds now) = 0;
  virtual void add_games(std::span<const StoredGame> games) = 0;
  virtual void add_word(const std::string& code, int round, const StoredWord& word) = 0;
  /// Drops a room and its words. Its games stay.
  virtual void erase(const std::string& code) = 0;

  virtual std::vector<StoredRoom> rooms() const = 0;
  /// By list, and then by place.
  virtual std::vector<StoredWord> words(const std::string& code, int round) const = 0;
  /// Oldest first. Alone of these, it may be called from the background, as it can be slow.
  virtual std::vector<StoredGame> games(const std::string& player) const = 0;

protected:
  ~Storage() = default;
};

}  // namespace boggle::rooms
