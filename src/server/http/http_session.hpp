#pragma once

#include "server/http/addresses.hpp"
#include "server/http/socket_session.hpp"

#include <boost/asio/steady_timer.hpp>

namespace boggle::server {

/// One connection, until it closes or becomes a WebSocket.
class HttpSession : public std::enable_shared_from_this<HttpSession> {
public:
  HttpSession(Application& application, HeldSends& held, tcp::socket socket, const Address& address,
              const TrustedProxies& proxies, ConnectionCount& count)
      : application_(application),
        held_(held),
        socket_(std::move(socket)),
        timer_(socket_.get_executor()),
        address_(address),
        proxies_(proxies),
        count_(count),
        entry_(std::make_unique<ConnectionCount::Entry>(count, limit_key(address))) {}

  void start(std::size_t most_connections) {
    limit_time(limits::request_time);
    if (entry_->total() > most_connections)
      refuse(ErrorCode::unavailable,
             formatted("the server is at its limit of {} connections", most_connections));
    else if (admit(address_))
      read();
  }

private:
  using Message = http::request<http::string_body>;

  /// Counts the connection as that of `visitor`, and refuses it if that is one too many.
  bool admit(const Address& visitor) {
    if (visitor != address_)
      entry_ = std::make_unique<ConnectionCount::Entry>(count_, limit_key(visitor));
    if (is_this_machine(visitor) || proxies_.include(visitor) ||
        entry_->from_here() <= limits::connections_an_address)
      return true;
    refuse(ErrorCode::too_many,
           formatted("an address may have {} connections", limits::connections_an_address));
    return false;
  }

  void limit_time(std::chrono::milliseconds time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](error_code error) {
      if (const auto self = weak.lock(); self && !error)
        static_cast<void>(self->socket_.close(error));
    });
  }

  void read() {
    parser_.emplace();
    parser_->header_limit(limits::request_bytes);
    parser_->body_limit(limits::request_bytes);
    http::async_read(
        socket_, buffer_, *parser_, [self = shared_from_this()](error_code error, std::size_t) {
          if (error == http::error::body_limit || error == http::error::header_limit)
            self->refuse(ErrorCode::too_large, formatted("the request is past the limit of {} KiB",
                                                         limits::request_bytes >> 10));
          else if (!error)
            self->answer(self->parser_->get());
        });
  }

  void answer(const Message& message) {
    std::string forwarded_for;
    for (auto [header, end] = message.equal_range("X-Forwarded-For"); header != end; ++header)
      forwarded_for.append(forwarded_for.empty() ? "" : ",").append(header->value());
    const Address visitor = proxies_.visitor(address_, forwarded_for);
    // Anyone else could claim to be a proxy, to escape the rules for the server's own network.
    const bool may_be_proxy = address_.is_loopback() || proxies_.include(address_);
    const bool is_forwarded =
        may_be_proxy && (!forwarded_for.empty() || message.count(http::field::forwarded) > 0 ||
                         message.count("X-Real-IP") > 0);
    const std::string target(message.target());
    Request request{std::string(message.method_string()),
                    target.substr(0, target.find('?')),
                    std::string(message[http::field::host]),
                    std::string(message[http::field::origin]),
                    std::string(message[http::field::cookie]),
                    std::string(message[http::field::content_type]),
                    message.body(),
                    limit_key(visitor),
                    is_forwarded               ? Place::beyond_proxy
                    : is_this_machine(visitor) ? Place::this_machine
                                               : Place::network,
                    proxies_.include(address_) == forwarded_for.empty()};
    if (!websocket::is_upgrade(message)) {
      timer_.cancel();
      application_.respond(
          std::move(request),
          [self = shared_from_this(), keep_alive = message.keep_alive(),
           with_body = message.method() != http::verb::head](Response response) {
            self->held_.emplace_back([=, response = std::move(response)]() mutable {
              self->write(std::move(response), keep_alive, with_body);
            });
          });
    } else if (auto refusal = application_.screen(request)) {
      write(std::move(*refusal), false);
    } else if (admit(visitor)) {
      std::make_shared<SocketSession>(application_, held_, std::move(socket_), std::move(entry_))
          ->start(message, std::move(request));
    }
  }

  void refuse(ErrorCode code, std::string_view cause) {
    write(application_.refuse(entry_->address(), {code, cause}), false);
  }

  void write(Response response, bool keep_alive, bool with_body = true) {
    response_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    response_.set(http::field::content_type, response.content_type);
    for (const auto& [name, value] : response.headers) response_.insert(name, value);
    response_.keep_alive(keep_alive);
    response_.prepare_payload();
    if (!with_body) response_.body().clear();
    limit_time(limits::request_time);
    http::async_write(
        socket_, response_, [self = shared_from_this(), keep_alive](error_code error, std::size_t) {
          if (error) return;
          if (keep_alive) {
            self->limit_time(self->proxies_.include(self->address_) ? limits::proxy_idle_time
                                                                    : limits::request_time);
            self->read();
          } else {
            self->limit_time(std::chrono::seconds(1));
            static_cast<void>(self->socket_.shutdown(tcp::socket::shutdown_send, error));
            self->drain();
          }
        });
  }

  /// To close with input unread would reset the connection, and the client would lose our answer.
  void drain() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(1 << 14),
                            [self = shared_from_this()](error_code error, std::size_t) {
                              if (!error) self->drain();
                            });
  }

  Application& application_;
  HeldSends& held_;
  tcp::socket socket_;
  asio::steady_timer timer_;
  Address address_;
  const TrustedProxies& proxies_;
  ConnectionCount& count_;
  std::unique_ptr<ConnectionCount::Entry> entry_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace boggle::server
