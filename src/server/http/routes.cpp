#include "server/http/routes.hpp"

#include "rooms/protocol/refusal.hpp"
#include "rooms/secrets.hpp"
#include "server/http/network.hpp"
#include "text/embedded.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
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
  return {player_of(request), request.address, request.place};
}

Response response_of(unsigned status, std::string_view type, std::string body,
                     std::string_view socket_origin = {}, bool may_be_framed = false) {
  // Safari does not count a WebSocket as 'self'.
  return {
      status,
      std::string(type),
      std::move(body),
      {{"Content-Security-Policy",
        formatted("default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                  "connect-src 'self'{}{}; "
                  "base-uri 'none'; form-action 'none'; frame-ancestors {}",
                  socket_origin.empty() ? "" : " ", socket_origin, may_be_framed ? "*" : "'none'")},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "same-origin"},
       {"Cache-Control", "no-store"}}};
}

Response response_of(rooms::Answer answer) {
  return response_of(answer.status, "application/json", std::move(answer.json));
}

std::string with_prefix(std::string page, std::string_view prefix) {
  constexpr std::string_view link = "=\"/";
  for (std::size_t at = 0; (at = page.find(link, at)) != npos; at += link.size())
    page.insert(at + link.size() - 1, prefix);
  return page;
}

}  // namespace

Routes::Routes(rooms::Api& api, const rooms::Platform& platform, SqliteStorage& storage, Log& log,
               Names names)
    : api_(api),
      platform_(platform),
      storage_(storage),
      log_(log),
      names_(std::move(names)),
      requests_({1000, 10ms}) {}

Response Routes::page_or_file(std::string_view path, const Site& site) const {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> types{
      {{".html", "text/html; charset=utf-8"},
       {".js", "text/javascript; charset=utf-8"},
       {".css", "text/css"},
       {".svg", "image/svg+xml"}}};
  const bool is_of_puzzles = path == "/puzzle" || path == "/puzzles" || path == "/answers";
  const bool is_page = path == "/" || path == "/replay" || path == "/paper" || path == "/solve" ||
                       is_of_puzzles || path == "/history" || path.starts_with("/r/");
  // The page itself tells a person of a mistyped address.
  const bool is_mistyped = !is_page && !has_any(path, ".") && !path.starts_with(api_path);
  const std::string_view name = is_page || is_mistyped ? "index.html" : trimmed(path, "/");
  const auto file = std::ranges::find(web_files(), name, &EmbeddedFile::name);
  for (const auto& [ending, type] : types)
    if (file != web_files().end() && name.ends_with(ending))
      return response_of(is_mistyped ? 404 : 200, type,
                         ending == ".html" ? with_prefix(std::string(file->bytes), site.prefix)
                                           : std::string(file->bytes),
                         (site.is_secure ? "wss://" : "ws://") + site.host,
                         is_of_puzzles && names_.allows_frames);
  throw Error(ErrorCode::not_found, "there is no such page");
}

Response Routes::refuse(const std::string& address, const Error& refusal) {
  if (refusal.code() != ErrorCode::not_found)
    log_.add_about_visitor(formatted("refused {}: {}", address, refusal.what()));
  return response_of(rooms::answer_for(refusal));
}

void Routes::respond(Request request, const std::function<void(Response)>& reply) {
  try {
    const Site site = locate(request);
    const bool is_reading = request.method == "GET" || request.method == "HEAD";
    // A monitor may know the server by any name.
    if (is_reading && request.path == "/health") {
      storage_.check_health();
      reply(response_of({R"({"status":"ok"})"}));
      return;
    }
    check_caller(request, site);
    if (is_reading)
      reply(page_or_file(request.path, site));
    else
      call(request, site, reply);
  } catch (const std::exception&) {
    reply(refuse(request.address, rooms::current_refusal(log_.lines())));
  }
}

std::optional<Response> Routes::screen(Request& request) {
  try {
    check_caller(request, locate(request));
    if (!request.path.starts_with(socket_path))
      throw Error(ErrorCode::not_found, "there is no such socket");
    return std::nullopt;
  } catch (const Error& refusal) {
    return refuse(request.address, refusal);
  }
}

void Routes::opened(Peer& peer, const Request& request) {
  api_.connect(peer, request.path.substr(socket_path.size()), caller_of(request));
}

void Routes::tick() {
  api_.tick();
  log_.flush();
}

void Routes::failed(const std::exception& fault) {
  log_.lines().emplace_back(formatted("a connection failed: {}", fault.what()));
}

Routes::Site Routes::locate(Request& request) {
  const std::optional<PublicUrl>& url = names_.public_url;
  // A proxy may put the server's own address in Host. The public name may also be its own.
  const bool is_public =
      url &&
      (request.place == Place::beyond_proxy || request.origin == url->origin() ||
       request.host == url->host ||
       (url->is_named_by(request.host) && !is_own_host(request.host, names_.serves_network)));
  if (is_public) request.place = Place::beyond_proxy;
  if (request.place != Place::this_machine &&
      !requests_.take(request.address, platform_.clock.elapsed()))
    throw Error(ErrorCode::too_many, "too many requests: the limit is 100 a second")
        .as({"too-fast"});
  if (!is_public) return {false, request.host, {}};

  if (request.hides_visitor)
    log_.add_about_visitor(
        formatted("all who come through {} share its limits; if that is your proxy, give it as "
                  "--trusted-proxy and have it send X-Forwarded-For",
                  request.address));
  // Some proxies take it off themselves.
  if (request.path == url->prefix) request.path += '/';
  if (request.path.starts_with(url->prefix + '/')) request.path.erase(0, url->prefix.size());
  return {url->is_secure, url->host, url->prefix};
}

void Routes::check_caller(const Request& request, const Site& site) {
  const std::optional<PublicUrl>& url = names_.public_url;
  if (!is_own_host(request.host, names_.serves_network) && !(url && url->is_named_by(request.host)))
    throw Error(ErrorCode::forbidden,
                formatted("{} is not this server's name; use the address that "
                          "it printed, or give it --public-url",
                          in_quotes(request.host)));
  if (!request.origin.empty() &&
      request.origin != (site.is_secure ? "https://" : "http://") + site.host)
    throw Error(ErrorCode::forbidden,
                formatted("requests from other sites are refused, and this is from {}",
                          in_quotes(request.origin)));
}

void Routes::call(const Request& request, const Site& site,
                  const std::function<void(Response)>& reply) {
  // A form on another site cannot send this type without asking first.
  if (request.method != "POST" || !request.content_type.starts_with("application/json"))
    throw Error("send a POST of application/json");
  const std::string name =
      request.path.starts_with(api_path) ? request.path.substr(api_path.size()) : "";
  const rooms::Caller caller = caller_of(request);
  std::vector<std::string> cookies;
  if (name == "hello") {
    const std::string cookie =
        formatted("{}{}; Path={}; Max-Age=34560000; HttpOnly; ", cookie_name,
                  caller.player.empty() ? rooms::new_token(platform_.entropy) : caller.player,
                  site.prefix.empty() ? "/" : site.prefix);
    cookies.push_back(cookie + (site.is_secure ? "SameSite=Strict; Secure" : "SameSite=Strict"));
    // A frame on another site is sent only this one, so its player is nobody elsewhere.
    if (names_.allows_frames) cookies.push_back(cookie + "SameSite=None; Secure; Partitioned");
  }
  api_.call(name, request.body, caller,
            [this, reply, cookies, address = request.address](rooms::Answer answer) {
              if (answer.status == 429 || answer.status == 503)
                log_.add_about_visitor(formatted("refused {}: {}", address, answer.json));
              Response response = response_of(std::move(answer));
              for (const std::string& cookie : cookies)
                response.headers.emplace_back("Set-Cookie", cookie);
              reply(std::move(response));
            });
}

}  // namespace boggle::server
