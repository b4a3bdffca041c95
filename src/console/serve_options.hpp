#pragma once

#include "console/command.hpp"
#include "console/options.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace boggle::cli {

/// Read by `boggle` for its help, and again by the server.
struct ServeOptions {
  std::uint16_t port = 8642;
  bool lan = false;
  std::optional<std::string> db;
  std::size_t most_rooms = 2000;
  std::size_t most_connections = 12'000;
  std::chrono::microseconds idle_time = std::chrono::hours(24);
  WordOptions words;

  static Command& add_command(Command& program, Exit (*action)(const ServeOptions&));

  /// `db`, or the file in the user's data folder.
  std::string database() const;
};

}  // namespace boggle::cli
