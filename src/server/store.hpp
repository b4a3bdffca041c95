#pragma once

#include "server/room.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <string>
#include <vector>

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace boggle::server {

/// The games on disk. When a call returns, what it wrote survives the server being killed.
class Store {
public:
  /// Opens or creates the database, for this process alone. Throws `Error`.
  explicit Store(const std::string& path);
  ~Store();
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  /// The game clock, which stands still while no server runs.
  Moment clock() const;
  void set_clock(Moment now);

  /// Writes all of a room but its words, and its results into its players' histories.
  void save(const Room& room, Moment now);
  void add_word(const Room& room, std::size_t list, const Round::Reply& reply);
  void erase(const std::string& code);

  std::vector<std::string> codes() const;
  /// Throws `Error` if the room's word list has gone.
  Room load(const std::string& code, Cupboard& cupboard, Moment now) const;

  /// A player's latest games, and the best of each kind.
  nlohmann::ordered_json history(const std::string& player) const;

private:
  void record_games(const Room& room);

  std::unique_ptr<SQLite::Database> db_;
  std::unique_ptr<SQLite::Statement> insert_word_;
};

}  // namespace boggle::server
