#pragma once

#include "console/command.hpp"
#include "console/options.hpp"
#include "console/outputs.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace boggle::cli {

// These are read by `boggle` for its help, and again by the server.

struct DatabaseOption {
  std::optional<std::string> given;

  void declare(Command& command);
  /// The one given, or the file in the user's data folder.
  std::string path() const;
};

struct ServeOptions {
  std::size_t port = 8642;
  bool lan = false;
  std::vector<std::string> listen;
  std::optional<std::string> public_url;
  std::vector<std::string> trusted_proxies;
  std::optional<std::string> puzzles;
  DatabaseOption db;
  std::size_t most_rooms = 2000;
  std::size_t most_connections = 12'000;
  std::chrono::microseconds idle_time = std::chrono::hours(24);
  GameOptions words;

  static Command& add_command(Command& program, Exit (*action)(const ServeOptions&));
};

struct BackupOptions {
  std::vector<std::string> files;
  bool force = false;
  DatabaseOption db;

  static Command& add_command(Command& program, Exit (*action)(const BackupOptions&));
};

}  // namespace boggle::cli
