#pragma once

#include "console/serve_options.hpp"
#include "server/allowance.hpp"
#include "server/store.hpp"
#include "server/transport.hpp"

#include <chrono>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace boggle::server {

/// All the rooms and who is connected to them. Every change goes to the store before anyone is
/// told of it.
class Hall {
public:
  Hall(const cli::ServeOptions& options, Cupboard& cupboard, Store& store);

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
  struct Table {
    Room room;
    std::vector<Peer*> peers = {};
    bool has_shown_board = false;
    std::string told_counts = {};
    Moment next_progress{};
  };

  struct Visit {
    Table* table;
    int seat;
    std::string device;
    Allowance messages = {};
  };

  void act(Peer& peer, const Visit& visit, const nlohmann::ordered_json& message);
  void take_word(Peer& peer, const Visit& visit, const nlohmann::ordered_json& message);
  void act_as_host(Table& table, const std::string& type, const nlohmann::ordered_json& message);
  void advance(Table& table);
  void unseat(Table& table, int seat, std::string_view why);
  void send_away(Peer& peer, std::string_view why);
  void commit(Table& table);
  void show(Table& table);
  void close(Table& table);
  void make_space();

  const cli::ServeOptions& options_;
  Cupboard& cupboard_;
  Store& store_;
  const std::chrono::steady_clock::time_point clock_start_;
  Moment stored_clock_{};
  std::map<std::string, Table> tables_;
  std::unordered_map<Peer*, Visit> visits_;
};

}  // namespace boggle::server
