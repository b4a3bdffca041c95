#include "server/site.hpp"

#include "console/credits.hpp"
#include "core/embedded.hpp"
#include "core/text.hpp"
#include "game/score_sheet.hpp"
#include "game/tally_json.hpp"
#include "server/fields.hpp"
#include "server/limits.hpp"
#include "server/network.hpp"
#include "server/secrets.hpp"
#include "server/spoilers.hpp"
#include "server/views.hpp"

#include <fmt/chrono.h>

namespace boggle::server {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view cookie_name = "boggle_player=";
constexpr std::string_view socket_path = "/ws/";

/// Empty for a browser that has not said hello.
std::string player_of(const Request& request) {
  for (std::string_view rest = request.cookie; !rest.empty();) {
    const std::string_view cookie = trimmed(take_until(rest, ';'));
    const std::string_view token = cookie.substr(std::min(cookie_name.size(), cookie.size()));
    if (cookie.starts_with(cookie_name) && token.size() == token_size &&
        trimmed(token, token_digits).empty())
      return std::string(token);
  }
  return {};
}

/// Empty for the server's own machine, where several people may take turns.
std::string device_of(const Request& request) { return request.is_local ? "" : request.address; }

Response response_of(Status status, std::string_view type, std::string body,
                     std::string_view host = {}) {
  // Safari does not count a WebSocket as 'self'.
  return {status,
          std::string(type),
          std::move(body),
          {{"Content-Security-Policy",
            fmt::format("default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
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
  const bool is_mistyped = !is_page && !has_any(path, ".") && !path.starts_with("/api/");
  const std::string_view name = is_page || is_mistyped ? "index.html" : trimmed(path, "/");
  const auto file = std::ranges::find(web_files(), name, &EmbeddedFile::name);
  for (const auto& [ending, type] : types)
    if (file != web_files().end() && name.ends_with(ending))
      return response_of(is_mistyped ? Status::not_found : Status::ok, type,
                         std::string(file->bytes), request.host);
  throw Refusal(Status::not_found, "there is no such page");
}

std::string today() { return fmt::format("{:%Y-%m-%d}", fmt::localtime(std::time(nullptr))); }

}  // namespace

struct Site::Call {
  const Request& request;
  Json body;
  std::string player;
};

Site::Site(const cli::ServeOptions& options)
    : options_(options),
      store_(options.database()),
      cupboard_(options.words.load(), options.words.list),
      hall_(options, cupboard_, store_),
      requests_({200, 20ms}),
      new_rooms_({30, 10s}),
      wrong_codes_({10, 6s}),
      solves_({20, 500ms}) {
  // So that the first game does not wait for its words.
  cupboard_.vocabulary(settings_in(Json::object()));
}

Response Site::refuse(Status status, std::string_view cause) {
  return response_of(status, "application/json", dump({{"error", cause}}));
}

Response Site::respond(const Request& request) {
  try {
    check_caller(request);
    return route(request);
  } catch (const Refusal& refusal) {
    return refuse(refusal.status, refusal.what());
  } catch (const Error& error) {
    return refuse(Status::bad_request, error.what());
  }
}

std::optional<Response> Site::screen(const Request& request) {
  try {
    check_caller(request);
    if (!request.path.starts_with(socket_path))
      throw Refusal(Status::not_found, "there is no such socket");
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refuse(refusal.status, refusal.what());
  }
}

void Site::opened(Peer& peer, const Request& request) {
  hall_.connect(peer, request.path.substr(socket_path.size()), player_of(request),
                device_of(request));
}

void Site::check_caller(const Request& request) {
  if (!is_own_host(request.host, options_.lan))
    throw Refusal(Status::forbidden, "use the address that the server printed");
  if (!request.origin.empty() && request.origin != "http://" + request.host)
    throw Refusal(Status::forbidden, "requests from other sites are refused");
  if (!request.is_local && !requests_.take(request.address, hall_.now()))
    throw Refusal(Status::too_many, "too many requests: the limit is 50 a second");
}

Response Site::route(const Request& request) {
  if (request.method == "GET" || request.method == "HEAD") return page_or_file(request);
  // A form on another site cannot send this type without asking first.
  if (request.method != "POST" || !request.content_type.starts_with("application/json"))
    throw Error("send a POST of application/json");
  const Call call{request, parse_object(request.body), player_of(request)};
  const auto answer = [](const Json& json) {
    return response_of(Status::ok, "application/json", dump(json));
  };

  if (request.path == "/api/hello") {
    Response response = answer(hello());
    response.headers.emplace_back(
        "Set-Cookie", fmt::format("{}{}; Path=/; Max-Age=34560000; HttpOnly; SameSite=Strict",
                                  cookie_name, call.player.empty() ? new_token() : call.player));
    return response;
  }
  if (request.path == "/api/paper") return answer(paper(call));
  if (request.path == "/api/define") return answer(define(call));
  if (call.player.empty())
    throw Refusal(Status::forbidden, "the game needs its cookie; allow cookies and reload");
  if (request.path == "/api/play") return answer(play(call));
  if (request.path == "/api/rooms") return answer(open_room(call));
  if (request.path == "/api/join") return answer(join(call));
  if (request.path == "/api/history") return answer(store_.history(call.player));
  throw Refusal(Status::not_found, "there is no such route");
}

Settings Site::settings_in(const Json& body) const {
  return Settings{cupboard_.default_language()}.changed_by(body.value("settings", Json::object()));
}

Json Site::hello() const {
  Json languages = Json::array();
  for (const Language language : cupboard_.languages()) languages.push_back(code_of(language));
  Json level_names = Json::array();
  for (const Level& level : levels) level_names.push_back(level.name);
  Json rules = Json::array();
  for (const std::string_view name : Rules::preset_names())
    rules.push_back({{"name", name},
                     {"seconds", Rules::preset(name).round_time.count()},
                     {"min_length", Rules::preset(name).min_length}});
  return {{"defaults", json_of(settings_in(Json::object()))},
          {"languages", languages},
          {"levels", level_names},
          {"rules", rules},
          {"network_url", network_url_},
          {"today", today()},
          {"credits", cli::word_credits}};
}

Json Site::play(const Call& call) {
  Room room{.code = {}, .id = {}, .is_solo = true, .settings = settings_in(call.body)};
  if (flag_field(call.body, "daily"))
    room.settings = {.language = room.settings.language, .day = today()};
  for (const Room* const begun : hall_.live_rooms(call.player))
    if (!begun->settings.day.empty() && begun->settings.day == room.settings.day &&
        begun->settings.language == room.settings.language &&
        begun->seat_of(call.player) != nullptr)
      return {{"code", begun->code}};
  if (call.body.contains("board")) {
    const Board board = cupboard_.read_board(text_field(call.body, "board"), room.settings);
    check_playable(board);
    // One could end a solo game at once, and read the answers to the others' board.
    refuse_competitor(call);
    std::vector<const Room*> rooms = hall_.live_rooms(call.player);
    std::erase_if(rooms, [](const Room* other) { return other->is_solo; });
    refuse_spoiler(board, rooms, cupboard_);
    room.settings.board = to_string(board);
    room.settings.side = std::clamp(board.rows(), 4, 6);
  }
  room.settings.target = 0;
  room.add_person(call.player, "You", hall_.now());
  if (const std::string level = text_field(call.body, "opponent", ""); !level.empty())
    room.add_computer(level_named(level));
  check_room_rate(call.request);
  room.start_round(cupboard_, hall_.now());
  return {{"code", hall_.open(std::move(room))}};
}

Json Site::open_room(const Call& call) {
  Room room{.code = {}, .id = {}, .settings = settings_in(call.body)};
  room.add_person(call.player, text_field(call.body, "name"), hall_.now());
  check_room_rate(call.request);
  cupboard_.vocabulary(room.settings);
  return {{"code", hall_.open(std::move(room))}};
}

void Site::refuse_competitor(const Call& call) const {
  if (hall_.is_competing(call.player, device_of(call.request)))
    throw Refusal(Status::forbidden,
                  "you are in a round against others; ask again when it is over");
}

void Site::check_room_rate(const Request& request) {
  if (!request.is_local && !new_rooms_.take(request.address, hall_.now()))
    throw Refusal(Status::too_many, "too many new games; wait ten seconds");
}

Json Site::join(const Call& call) {
  const std::string code = Folding{}(trimmed(text_field(call.body, "code"))).value_or("");
  const Room* const room = hall_.find(code);
  if (room != nullptr && room->seat_of(call.player) != nullptr)
    return {{"code", code}, {"seated", true}};

  // A right guess is refused as well, or the limit would hide nothing.
  if (!wrong_codes_.has_any(call.request.address, hall_.now()))
    throw Refusal(Status::too_many, "too many wrong codes; wait a minute");
  if (room == nullptr || room->is_solo) {
    wrong_codes_.take(call.request.address, hall_.now());
    throw Refusal(Status::not_found, "there is no room with that code");
  }
  if (call.body.contains("name")) hall_.join(code, call.player, text_field(call.body, "name"));
  return {{"code", code}, {"seated", call.body.contains("name")}};
}

Json Site::paper(const Call& call) {
  if (!solves_.take(call.request.address, hall_.now()))
    throw Refusal(Status::too_many, "too many boards: the limit is two a second");
  const Settings settings = settings_in(call.body);
  Notes notes;
  const Board board = cupboard_.read_board(text_field(call.body, "board"), settings, &notes);
  refuse_competitor(call);
  refuse_spoiler(board, hall_.live_rooms(call.player), cupboard_);
  const Solution solution = cupboard_.solve(board, settings, Deadline::after(limits::paper_time));

  const Json players = call.body.value("players", Json::array());
  if (!players.is_array() || players.size() > limits::seats)
    throw Error(fmt::format("\"players\" must be a list of at most {}", limits::seats));
  std::vector<PlayerList> lists;
  std::size_t words = 0;
  for (const Json& player : players) {
    lists.push_back({printable(text_field(player, "name")), words_on(text_field(player, "words"))});
    words += lists.back().words.size();
  }
  if (words > limits::paper_words)
    throw Error(
        fmt::format("the lists are past the limit of {} words", with_commas(limits::paper_words)));

  const Vocabulary& vocabulary = cupboard_.vocabulary(settings);
  const Rules rules = Rules::preset(settings.rules);
  const Deadline deadline = Deadline::after(limits::paper_time);
  Json tallied = Json::array();
  for (const TalliedList& list : tally(lists, [&](std::string_view word) {
         return vocabulary.judge(word, board, rules, deadline);
       }))
    tallied.push_back(json_of(list));
  return {{"board", json_of(board)},
          {"answers", answers_of(solution, vocabulary.words)},
          {"lists", tallied},
          {"notes", notes}};
}

Json Site::define(const Call& call) {
  const Settings settings = settings_in(call.body);
  const std::string word = text_field(call.body, "word");
  const Vocabulary& vocabulary = cupboard_.vocabulary(settings);
  Json definitions = Json::array();
  if (settings.language == Language::english && vocabulary.words.contains(word))
    for (const auto& [headword, part, meaning] : wordnet_.define(word))
      if (!vocabulary.bans(Folding{}(headword).value_or("")))
        definitions.push_back(
            {{"headword", headword}, {"part_of_speech", part}, {"meaning", meaning}});
  return {{"definitions", definitions}};
}

}  // namespace boggle::server
