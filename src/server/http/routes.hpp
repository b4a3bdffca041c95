#pragma once

#include "rooms/api.hpp"
#include "server/http/transport.hpp"

namespace boggle::server {

/// The game over HTTP: the page's files, the cookie, and the checks that come before any call.
class Routes final : public Application {
public:
  Routes(rooms::Api& api, const rooms::Platform& platform, bool serves_network);

  Response respond(const Request& request) override;
  Response refuse(Status status, std::string_view cause) override;
  std::optional<Response> screen(const Request& request) override;
  void opened(Peer& peer, const Request& request) override;
  void received(Peer& peer, std::string_view text) override { api_.receive(peer, text); }
  void closed(Peer& peer) override { api_.disconnect(peer); }
  void tick() override { api_.tick(); }

private:
  void check_caller(const Request& request);
  Response route(const Request& request);

  rooms::Api& api_;
  const rooms::Platform platform_;
  const bool serves_network_;
  rooms::RateLimitByAddress requests_;
};

}  // namespace boggle::server
