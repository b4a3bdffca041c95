#pragma once

#include "rooms/protocol/api.hpp"
#include "server/http/application.hpp"
#include "server/http/public_url.hpp"
#include "server/log.hpp"
#include "server/storage/sqlite_storage.hpp"

namespace boggle::server {

/// The names by which the server may be reached.
struct Names {
  bool serves_network;
  std::optional<PublicUrl> public_url;
  bool allows_frames = false;  ///< Around the puzzles' pages, on any site.
};

/// The game over HTTP: the page's files, the cookie, and the checks that come before any call.
class Routes final : public Application {
public:
  Routes(rooms::Api& api, const rooms::Platform& platform, SqliteStorage& storage, Log& log,
         Names names);

  void respond(Request request, const std::function<void(Response)>& reply) override;
  Response refuse(const std::string& address, const Error& refusal) override;
  std::optional<Response> screen(Request& request) override;
  void opened(Peer& peer, const Request& request) override;
  void received(Peer& peer, std::string_view text) override { api_.receive(peer, text); }
  void closed(Peer& peer) override { api_.disconnect(peer); }
  void tick() override;
  void make_durable() override { storage_.flush(); }
  void failed(const std::exception& fault) override;

private:
  /// The address of the game as one request's browser knows it.
  struct Site {
    bool is_secure;
    std::string host;
    std::string prefix;
  };

  /// Takes the prefix off the path, and settles the request's place.
  Site locate(Request& request);
  void check_caller(const Request& request, const Site& site);
  Response page_or_file(std::string_view path, const Site& site) const;
  void call(const Request& request, const Site& site, const std::function<void(Response)>& reply);

  rooms::Api& api_;
  const rooms::Platform platform_;
  SqliteStorage& storage_;
  Log& log_;
  const Names names_;
  rooms::RateLimitByKey requests_;
};

}  // namespace boggle::server
