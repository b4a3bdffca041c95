#include "server/http/transport.hpp"

#include "os/process.hpp"
#include "server/http/limits.hpp"
#include "text/format.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <deque>
#include <map>
#include <memory>

namespace boggle::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

/// Counts the open connections, in all and by address.
class ConnectionCount {
public:
  /// One connection, for as long as it lives.
  class Entry {
  public:
    Entry(ConnectionCount& count, std::string address)
        : count_(count), address_(std::move(address)) {
      ++count_.total_;
      ++count_.by_address_[address_];
    }
    ~Entry() {
      --count_.total_;
      if (--count_.by_address_[address_] == 0) count_.by_address_.erase(address_);
    }
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;

    std::size_t total() const { return count_.total_; }
    std::size_t from_here() const { return count_.by_address_[address_]; }

  private:
    ConnectionCount& count_;
    std::string address_;
  };

private:
  std::size_t total_ = 0;
  std::map<std::string, std::size_t> by_address_;
};

/// A peer that falls too far behind is dropped.
class SocketSession final : public Peer, public std::enable_shared_from_this<SocketSession> {
public:
  SocketSession(Application& application, tcp::socket socket,
                std::unique_ptr<ConnectionCount::Entry> entry)
      : application_(application), stream_(std::move(socket)), entry_(std::move(entry)) {}

  void start(const http::request<http::string_body>& upgrade, Request request) {
    stream_.set_option(
        websocket::stream_base::timeout{limits::request_time, limits::silence, true});
    stream_.read_message_max(limits::message_bytes);
    stream_.auto_fragment(false);
    stream_.async_accept(
        upgrade, [self = shared_from_this(), request = std::move(request)](error_code error) {
          if (error) return;
          self->application_.opened(*self, request);
          self->read();
        });
  }

  void send(std::string text) override {
    if (is_closing_) return;
    unsent_bytes_ += text.size();
    if (unsent_bytes_ > limits::unsent_bytes) {
      drop();
      return;
    }
    unsent_.push_back(std::move(text));
    if (unsent_.size() == 1) write();
  }

  void close() override {
    if (!std::exchange(is_closing_, true) && unsent_.empty()) say_goodbye();
  }

private:
  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](error_code error, std::size_t size) {
      if (error) {
        self->application_.closed(*self);
        return;
      }
      self->application_.received(*self,
                                  {static_cast<const char*>(self->buffer_.data().data()), size});
      self->buffer_.clear();
      self->read();
    });
  }

  void write() {
    stream_.async_write(asio::buffer(unsent_.front()),
                        [self = shared_from_this()](error_code error, std::size_t size) {
                          if (error) {
                            self->drop();
                            return;
                          }
                          self->unsent_bytes_ -= size;
                          self->unsent_.pop_front();
                          if (!self->unsent_.empty())
                            self->write();
                          else if (self->is_closing_)
                            self->say_goodbye();
                        });
  }

  void say_goodbye() {
    stream_.async_close(websocket::close_code::normal, [self = shared_from_this()](error_code) {});
  }

  /// The read then fails, and that tells the application.
  void drop() {
    is_closing_ = true;
    error_code ignored;
    static_cast<void>(stream_.next_layer().close(ignored));
  }

  Application& application_;
  websocket::stream<tcp::socket, false> stream_;
  std::unique_ptr<ConnectionCount::Entry> entry_;
  boost::beast::flat_buffer buffer_;
  std::deque<std::string> unsent_;
  std::size_t unsent_bytes_ = 0;
  bool is_closing_ = false;
};

class HttpSession : public std::enable_shared_from_this<HttpSession> {
public:
  HttpSession(Application& application, tcp::socket socket, const asio::ip::address& address,
              ConnectionCount& count)
      : application_(application),
        socket_(std::move(socket)),
        timer_(socket_.get_executor()),
        address_(address),
        entry_(std::make_unique<ConnectionCount::Entry>(count, address.to_string())) {}

  void start(std::size_t most_connections) {
    limit_time(limits::request_time);
    if (entry_->total() > most_connections)
      refuse(Status::full,
             formatted("the server is at its limit of {} connections", most_connections));
    else if (!is_local() && entry_->from_here() > limits::connections_a_device)
      refuse(Status::too_many,
             formatted("a device may have {} connections", limits::connections_a_device));
    else
      read();
  }

private:
  /// Other loopback addresses count as other devices, which lets tests meet the limits on those.
  bool is_local() const { return address_ == asio::ip::address_v4::loopback(); }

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
            self->refuse(Status::too_large, formatted("the request is past the limit of {} KiB",
                                                      limits::request_bytes >> 10));
          else if (!error)
            self->answer(self->parser_->get());
        });
  }

  void answer(const http::request<http::string_body>& message) {
    const std::string target(message.target());
    Request request{std::string(message.method_string()),
                    target.substr(0, target.find('?')),
                    std::string(message[http::field::host]),
                    std::string(message[http::field::origin]),
                    std::string(message[http::field::cookie]),
                    std::string(message[http::field::content_type]),
                    message.body(),
                    address_.to_string(),
                    is_local()};
    if (!websocket::is_upgrade(message))
      write(application_.respond(request), message.keep_alive(),
            message.method() != http::verb::head);
    else if (auto refusal = application_.screen(request))
      write(std::move(*refusal), false);
    else
      std::make_shared<SocketSession>(application_, std::move(socket_), std::move(entry_))
          ->start(message, std::move(request));
  }

  void refuse(Status status, std::string_view cause) {
    write(application_.refuse(status, cause), false);
  }

  void write(Response response, bool keep_alive, bool with_body = true) {
    response_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    response_.set(http::field::content_type, response.content_type);
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.keep_alive(keep_alive);
    response_.prepare_payload();
    if (!with_body) response_.body().clear();
    http::async_write(
        socket_, response_, [self = shared_from_this(), keep_alive](error_code error, std::size_t) {
          if (error) return;
          self->limit_time(keep_alive ? limits::request_time : 1s);
          if (keep_alive) {
            self->read();
          } else {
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
  tcp::socket socket_;
  asio::steady_timer timer_;
  asio::ip::address address_;
  std::unique_ptr<ConnectionCount::Entry> entry_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
};

/// As many connections as the system will give descriptors for, with some kept for refusals.
std::size_t affordable(std::size_t connections) {
  const std::size_t files = raise_file_limit();
  return std::min(connections, files - files / 10);
}

class Server {
public:
  Server(Application& application, const Listening& listening)
      : application_(application), most_connections_(affordable(listening.most_connections)) {
    try {
      acceptor_ = {
          context_,
          {listening.to_network ? asio::ip::address_v4::any() : asio::ip::address_v4::loopback(),
           listening.port}};
    } catch (const boost::system::system_error& error) {
      throw Error(formatted("cannot listen on port {}: {}; give another --port", listening.port,
                            error.code().message()));
    }
    signals_.async_wait([this](error_code, int) { context_.stop(); });
    accept();
    tick();
    listening.ready(acceptor_.local_endpoint().port());
  }

  void run() { context_.run(); }

private:
  void accept() {
    acceptor_.async_accept(caller_, [this](error_code error, tcp::socket socket) {
      // Out of descriptors, most likely. To try again at once would only spin.
      is_accepting_ = !error;
      if (error) return;
      static_cast<void>(socket.set_option(tcp::no_delay(true), error));
      std::make_shared<HttpSession>(application_, std::move(socket), caller_.address(), count_)
          ->start(most_connections_);
      accept();
    });
  }

  void tick() {
    timer_.expires_after(20ms);
    timer_.async_wait([this](error_code) {
      application_.tick();
      if (!std::exchange(is_accepting_, true)) accept();
      tick();
    });
  }

  Application& application_;
  std::size_t most_connections_;
  ConnectionCount count_;  ///< Before the context, which owns the sessions that it counts.
  asio::io_context context_{1};
  tcp::acceptor acceptor_{context_};
  tcp::endpoint caller_;
  asio::signal_set signals_{context_, SIGINT, SIGTERM};
  asio::steady_timer timer_{context_};
  bool is_accepting_ = true;
};

}  // namespace

void serve(Application& application, const Listening& listening) {
  Server(application, listening).run();
}

}  // namespace boggle::server
