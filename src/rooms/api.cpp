#include "rooms/api.hpp"

#include "rooms/anti_cheat.hpp"
#include "rooms/history.hpp"
#include "rooms/limits.hpp"
#include "rooms/paper.hpp"
#include "rooms/refusal.hpp"
#include "text/json_fields.hpp"
#include "text/strings.hpp"

namespace boggle::rooms {

using namespace std::chrono_literals;

struct Api::Call {
  const Caller& caller;
  Json body;
};

Api::Api(const Platform& platform, Capacity capacity, Notes& notes)
    : platform_(platform),
      word_lists_(platform.words),
      rooms_(platform, capacity, word_lists_, notes),

      new_rooms_({30, 10s}),
      wrong_codes_({10, 6s}),
      solves_({20, 500ms}) {}

void Api::prepare() { word_lists_.vocabulary(settings_in(Json::object())); }

std::string Api::call(std::string_view name, std::string_view body, const Caller& caller) {
  const Call call{caller, parse_object(body)};
  if (name == "hello") return dump(hello());
  if (name == "paper") return dump(paper(call));
  if (name == "define") return dump(define(call));
  if (caller.player.empty())
    throw Refusal(Status::forbidden, "the game needs its cookie; allow cookies and reload");
  if (name == "play") return dump(play(call));
  if (name == "rooms") return dump(open_room(call));
  if (name == "join") return dump(join(call));
  if (name == "history") return dump(history_of(platform_.storage.games(caller.player)));
  throw Refusal(Status::not_found, "there is no such route");
}

Settings Api::settings_in(const Json& body) const {
  return Settings{platform_.words.default_language()}.changed_by(
      body.value("settings", Json::object()));
}

Json Api::hello() const {
  Json languages = Json::array();
  for (const Language language : word_lists_.languages()) languages.push_back(code_of(language));
  Json level_names = Json::array();
  for (const Level& level : levels) level_names.push_back(level.name);
  Json rules = Json::array();
  for (const std::string_view name : Rules::preset_names())
    rules.push_back({{"name", name},
                     {"seconds", Rules::preset(name).round_time.count()},
                     {"min_length", Rules::preset(name).min_length}});
  Json sizes = Json::array();
  for (int side = limits::smallest_side; side <= limits::largest_side; ++side)
    sizes.push_back(side);
  return {{"defaults", json_of(settings_in(Json::object()))},
          {"languages", languages},
          {"levels", level_names},
          {"rules", rules},
          {"sizes", sizes},
          {"densities", density_names},
          {"most_players", limits::seats},
          {"longest_name", limits::name_letters},
          {"network_url", network_url_},
          {"today", platform_.clock.today()},
          {"credits", platform_.words.credits()}};
}

Json Api::play(const Call& call) {
  Room room{.code = {}, .id = {}, .is_solo = true, .settings = settings_in(call.body)};
  if (flag_field(call.body, "daily"))
    room.settings = {.language = room.settings.language, .day = platform_.clock.today()};
  for (const Room* const begun : rooms_.live_rooms(call.caller.player))
    if (!begun->settings.day.empty() && begun->settings.day == room.settings.day &&
        begun->settings.language == room.settings.language &&
        begun->seat_of(call.caller.player) != nullptr)
      return {{"code", begun->code}};
  if (call.body.contains("board")) {
    const Board board = word_lists_.read_board(text_field(call.body, "board"), room.settings);
    check_playable(board);
    // One could end a solo game at once, and read the answers to the others' board.
    refuse_competitor(call);
    std::vector<const Room*> rooms = rooms_.live_rooms(call.caller.player);
    std::erase_if(rooms, [](const Room* other) { return other->is_solo; });
    refuse_if_like_board_in_play(board, rooms, word_lists_);
    room.settings.board = to_string(board);
    room.settings.side = std::clamp(board.rows(), limits::smallest_side, limits::largest_side);
  }
  room.settings.target = 0;
  room.add_person(call.caller.player, "You", rooms_.now());
  if (const std::string level = text_field(call.body, "opponent", ""); !level.empty())
    room.add_computer(level_named(level));
  check_room_rate(call.caller);
  room.start_round(word_lists_, platform_.entropy, rooms_.now());
  return {{"code", rooms_.open(std::move(room))}};
}

Json Api::open_room(const Call& call) {
  Room room{.code = {}, .id = {}, .settings = settings_in(call.body)};
  room.add_person(call.caller.player, text_field(call.body, "name"), rooms_.now());
  check_room_rate(call.caller);
  word_lists_.vocabulary(room.settings);
  return {{"code", rooms_.open(std::move(room))}};
}

void Api::refuse_competitor(const Call& call) const {
  if (rooms_.is_competing(call.caller.player, call.caller.device()))
    throw Refusal(Status::forbidden,
                  "you are in a round against others; ask again when it is over");
}

void Api::check_room_rate(const Caller& caller) {
  if (!caller.is_local && !new_rooms_.take(caller.address, rooms_.now()))
    throw Refusal(Status::too_many, "too many new games; wait ten seconds");
}

Json Api::join(const Call& call) {
  const std::string code = Folding{}(trimmed(text_field(call.body, "code"))).value_or("");
  const Room* const room = rooms_.find(code);
  if (room != nullptr && room->seat_of(call.caller.player) != nullptr)
    return {{"code", code}, {"seated", true}};

  // A right guess is refused as well, or the limit would hide nothing.
  if (!wrong_codes_.has_any(call.caller.address, rooms_.now()))
    throw Refusal(Status::too_many, "too many wrong codes; wait a minute");
  if (room == nullptr || room->is_solo) {
    wrong_codes_.take(call.caller.address, rooms_.now());
    throw Refusal(Status::not_found, "there is no room with that code");
  }
  if (call.body.contains("name"))
    rooms_.join(code, call.caller.player, text_field(call.body, "name"));
  return {{"code", code}, {"seated", call.body.contains("name")}};
}

Json Api::paper(const Call& call) {
  if (!solves_.take(call.caller.address, rooms_.now()))
    throw Refusal(Status::too_many, "too many boards: the limit is two a second");
  const Settings settings = settings_in(call.body);
  Notes notes;
  const Board board = word_lists_.read_board(text_field(call.body, "board"), settings, &notes);
  refuse_competitor(call);
  refuse_if_like_board_in_play(board, rooms_.live_rooms(call.caller.player), word_lists_);
  return settle_paper_game(board, call.body.value("players", Json::array()), settings, word_lists_,
                           notes);
}

Json Api::define(const Call& call) {
  const Settings settings = settings_in(call.body);
  const std::string word = text_field(call.body, "word");
  const Vocabulary& vocabulary = word_lists_.vocabulary(settings);
  Json definitions = Json::array();
  if (settings.language == Language::english && vocabulary.words.contains(word))
    for (const auto& [headword, part, meaning] : platform_.words.definitions(word))
      if (!vocabulary.bans(Folding{}(headword).value_or("")))
        definitions.push_back(
            {{"headword", headword}, {"part_of_speech", part}, {"meaning", meaning}});
  return {{"definitions", definitions}};
}

std::string refusal_json(std::string_view cause) { return dump({{"error", cause}}); }

}  // namespace boggle::rooms
