#pragma once

#include "server/hall.hpp"
#include "server/wordnet.hpp"

namespace boggle::server {

/// The routes of docs/server.md, and the checks that come before them.
class Site final : public Application {
public:
  explicit Site(const cli::ServeOptions& options);

  /// Where others on the network find the server, for invitations.
  void set_network_url(std::string url) { network_url_ = std::move(url); }

  Response respond(const Request& request) override;
  Response refuse(Status status, std::string_view cause) override;
  std::optional<Response> screen(const Request& request) override;
  void opened(Peer& peer, const Request& request) override;
  void received(Peer& peer, std::string_view text) override { hall_.receive(peer, text); }
  void closed(Peer& peer) override { hall_.disconnect(peer); }
  void tick() override { hall_.tick(); }

private:
  struct Call;
  using Json = nlohmann::ordered_json;

  void check_caller(const Request& request);
  void refuse_competitor(const Call& call) const;
  void check_room_rate(const Request& request);
  Response route(const Request& request);
  Settings settings_in(const Json& body) const;

  Json hello() const;
  Json play(const Call& call);
  Json open_room(const Call& call);
  Json join(const Call& call);
  Json paper(const Call& call);
  Json define(const Call& call);

  const cli::ServeOptions& options_;
  Store store_;
  Cupboard cupboard_;
  Hall hall_;
  WordNet wordnet_;
  std::string network_url_;
  Allowances requests_, new_rooms_, wrong_codes_, solves_;
};

}  // namespace boggle::server
