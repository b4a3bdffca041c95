#pragma once

// HTTP and WebSocket, with Boost kept behind these few types.

#include "rooms/background.hpp"
#include "server/http/application.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>

namespace boggle::server {

struct Listening {
  std::vector<std::string> addresses;  ///< None for loopback.
  std::uint16_t port;                  ///< 0 for any that is free.
  std::vector<std::string> trusted_proxies;
  std::size_t most_connections;
};

/// Where a transport listens.
struct Reach {
  std::uint16_t port;
  std::string own_host;  ///< As a URL has it, for a browser on this machine.
  bool is_everywhere;
  std::optional<std::string> network_host;  ///< One that was asked for, and is not loopback.
};

class Transport final : public rooms::Background {
public:
  /// Throws `Error` if an address is none, or the port cannot be had.
  explicit Transport(const Listening& listening);
  ~Transport();
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;

  Reach reach() const;
  void run(rooms::Queue queue, std::function<void()> work, std::function<void()> then) override;
  /// Until the program is interrupted. No work runs once it returns.
  void serve(Application& application);

private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace boggle::server
