#pragma once

// HTTP and WebSocket, with Boost.Beast kept behind these few types. All runs on one thread.

#include "rooms/platform.hpp"
#include "rooms/refusal.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace boggle::server {

using rooms::Peer;
using rooms::Refusal;
using rooms::Status;

struct Request {
  std::string method;
  std::string path;  ///< Without its query.
  std::string host;
  std::string origin;
  std::string cookie;
  std::string content_type;
  std::string body;
  std::string address;
  bool is_local;  ///< From this machine.
};

struct Response {
  Status status = Status::ok;
  std::string content_type = {};
  std::string body = {};
  std::vector<std::pair<std::string, std::string>> headers = {};
};

/// An exception from any of these ends the server.
class Application {
public:
  virtual Response respond(const Request& request) = 0;
  virtual Response refuse(Status status, std::string_view cause) = 0;

  /// The answer to a request for a WebSocket that is not to be opened.
  virtual std::optional<Response> screen(const Request& request) = 0;
  virtual void opened(Peer& peer, const Request& request) = 0;
  virtual void received(Peer& peer, std::string_view text) = 0;
  virtual void closed(Peer& peer) = 0;

  /// Called every 20 ms.
  virtual void tick() = 0;

protected:
  ~Application() = default;
};

struct Listening {
  bool to_network;
  std::uint16_t port;  ///< 0 for any that is free.
  std::size_t most_connections;
  std::function<void(std::uint16_t port)> ready;
};

/// Serves until SIGINT or SIGTERM. Throws `Error` if the port cannot be had.
void serve(Application& application, const Listening& listening);

}  // namespace boggle::server
