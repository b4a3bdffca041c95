#include "server/http/routes.hpp"

#include "rooms/secrets.hpp"
#include "server/http/network.hpp"
#include "text/embedded.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

#include <algorithm>
#include <array>

namespace boggle::server {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view cookie_name = "boggle_player=";
constexpr std::string_view api_path = "/api/";
constexpr std::string_view socket_path = "/ws/";

/// Empty for a browser that has not said hello.
std::string player_of(const Request& request) {
  for (std::string_view rest = request.cookie; !rest.empty();) {
    const std::string_view cookie = trimmed(take_until(rest, ';'));
    const std::string_view token = cookie.substr(std::min(cookie_name.size(), cookie.size()));
    if (cookie.starts_with(cookie_name) && rooms::is_token(token)) return std::string(token);
  }
  return {};
}

rooms::Caller caller_of(const Request& request) {
  return {player_of(request), request.address, request.is_local};
}

Response response_of(Status status, std::string_view type, std::string body,
                     std::string_view host = {}) {
  // Safari does not count a WebSocket as 'self'.
  return {status,
          std::string(type),
          std::move(body),
          {{"Content-Security-Policy",
            formatted("default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                      "connect-src 'self'{}{}; "
                      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
                      host.empty() ? "" : " ws://", host)},
           {"X-Content-Type-Options", "nosniff"},
           {"Referrer-Policy", "same-origin"},
           {"Cache-Control", "no-store"}}};
}

Response page_or_file(const Request& request) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> types{
      {{".html", "text/html; charset=utf-8"},
       {".js", "text/javascript"},
       {".css", "text/css"},
       {".svg", "image/svg+xml"}}};
  const std::string_view path = request.path;
  const bool is_page = path == "/" || path == "/replay" || path == "/paper" || path == "/history" ||
                       path.starts_with("/r/");
  // The page itself tells a person of a mistyped address.
  const bool is_mistyped = !is_page && !has_any(path, ".") && !path.starts_with(api_path);
  const std::string_view name = is_page || is_mistyped ? "index.html" : trimmed(path, "/");
  const auto file = std::ranges::find(web_files(), name, &EmbeddedFile::name);
  for (const auto& [ending, type] : types)
    if (file != web_files().end() && name.ends_with(ending))
      return response_of(is_mistyped ? Status::not_found : Status::ok, type,
                         std::string(file->bytes), request.host);
  throw Refusal(Status::not_found, "there is no such page");
}

}  // namespace

Routes::Routes(rooms::Api& api, const rooms::Platform& platform, bool serves_network)
    : api_(api), platform_(platform), serves_network_(serves_network), requests_({200, 20ms}) {}

Response Routes::refuse(Status status, std::string_view cause) {
  return response_of(status, "application/json", rooms::refusal_json(cause));
}

Response Routes::respond(const Request& request) {
  try {
    check_caller(request);
    return route(request);
  } catch (const Refusal& refusal) {
    return refuse(refusal.status, refusal.what());
  } catch (const Error& error) {
    return refuse(Status::bad_request, error.what());
  }
}

std::optional<Response> Routes::screen(const Request& request) {
  try {
    check_caller(request);
    if (!request.path.starts_with(socket_path))
      throw Refusal(Status::not_found, "there is no such socket");
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refuse(refusal.status, refusal.what());
  }
}

void Routes::opened(Peer& peer, const Request& request) {
  api_.connect(peer, request.path.substr(socket_path.size()), caller_of(request));
}

void Routes::check_caller(const Request& request) {
  if (!is_own_host(request.host, serves_network_))
    throw Refusal(Status::forbidden, "use the address that the server printed");
  if (!request.origin.empty() && request.origin != "http://" + request.host)
    throw Refusal(Status::forbidden, "requests from other sites are refused");
  if (!request.is_local && !requests_.take(request.address, platform_.clock.elapsed()))
    throw Refusal(Status::too_many, "too many requests: the limit is 50 a second");
}

Response Routes::route(const Request& request) {
  if (request.method == "GET" || request.method == "HEAD") return page_or_file(request);
  // A form on another site cannot send this type without asking first.
  if (request.method != "POST" || !request.content_type.starts_with("application/json"))
    throw Error("send a POST of application/json");
  const std::string name =
      request.path.starts_with(api_path) ? request.path.substr(api_path.size()) : "";
  const rooms::Caller caller = caller_of(request);
  Response response =
      response_of(Status::ok, "application/json", api_.call(name, request.body, caller));
  if (name == "hello")
    response.headers.emplace_back(
        "Set-Cookie",
        formatted("{}{}; Path=/; Max-Age=34560000; HttpOnly; SameSite=Strict", cookie_name,
                  caller.player.empty() ? rooms::new_token(platform_.entropy) : caller.player));
  return response;
}

}  // namespace boggle::server
