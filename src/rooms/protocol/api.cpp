#include "rooms/protocol/api.hpp"

#include "json/answers.hpp"
#include "rooms/anti_cheat.hpp"
#include "rooms/limits.hpp"
#include "rooms/protocol/call.hpp"
#include "rooms/protocol/paper.hpp"
#include "rooms/protocol/views.hpp"
#include "text/utf8.hpp"

#include <boggle/notation.hpp>

namespace boggle::rooms {

using namespace std::chrono_literals;

namespace {

Json letter_values_json(const Rules& rules) {
  Json values;
  for (const auto& [letter, value] : rules.letter_values) values[to_utf8({&letter, 1})] = value;
  return values;
}

}  // namespace

Answer answer_for(const Error& refusal) {
  return {dump(json_of(refusal)), status_of(refusal.code())};
}

Api::Api(const Platform& platform, Capacity capacity)
    : platform_(platform),
      word_lists_(platform.words),
      rooms_(platform, capacity, word_lists_),
      new_rooms_({30, 10s}, {200, 1s}),
      wrong_codes_({10, 6s}, {120, 2s}),
      solves_({20, 500ms}, {120, 250ms}),
      import_parts_({250, 1s}, {500, 1s}) {}

void Api::tick() {
  timer_.tick();
  imports_.forget_stale(now());
}

void Api::prepare() { word_lists_.vocabulary(settings_in(Json::object())); }

void Api::call(std::string_view name, std::string_view body, const Caller& caller,
               const Reply& reply) {
  try {
    const Call parsed{caller, parse_object(body), reply};
    // The room opens when its list has loaded, which is earlier in the same queue.
    if (const std::optional<Language> language = language_awaited(name, parsed))
      platform_.background.run(
          {*language}, [] {},
          [this, name = std::string(name), body = std::string(body), caller, reply] {
            call(name, body, caller, reply);
          });
    else
      route(name, parsed);
  } catch (const std::exception&) {
    reply(answer_for(current_refusal(platform_.log)));
  }
}

std::optional<Language> Api::language_awaited(std::string_view name, const Call& call) const {
  const bool is_by_code = name == "join" || name == "seat-key";
  for (const auto& [code, outline] : rooms_.opening())
    if (is_by_code ? code == code_in(call.body)
                   : name == "games" && outline.players.contains(call.caller.player))
      return outline.round->language;
  return std::nullopt;
}

void Api::route(std::string_view name, const Call& call) {
  if (name == "hello")
    call.answer(hello());
  else if (name == "paper")
    paper(call);
  else if (name == "define")
    define(call);
  else if (name == "answers")
    show_answers(call);
  else if (call.caller.player.empty())
    throw Error(ErrorCode::forbidden, "the game needs its cookie; allow cookies and reload")
        .as({"no-cookie"});
  else if (name == "play")
    play(call);
  else if (name == "puzzles")
    list_puzzles(call);
  else if (name == "rooms")
    call.answer(open_room(call));
  else if (name == "join")
    call.answer(join(call));
  else if (name == "seat-key")
    call.answer(seat_key(call));
  else if (name == "history")
    history(call);
  else if (name == "games")
    call.answer(open_games(call.caller.player));
  else if (name == "export")
    export_history(call);
  else if (name == "import")
    import_history(call);
  else
    throw Error(ErrorCode::not_found, "there is no such route");
}

Settings Api::settings_in(const Json& body) const {
  return Settings{platform_.words.default_language()}.changed_by(
      settings_change_in(body.value("settings", Json::object())));
}

Json Api::hello() const {
  Json languages = Json::array();
  Json with_qu = Json::array();
  for (const Language language : word_lists_.languages()) {
    languages.push_back(code_of(language));
    if (!has_plain_q(language)) with_qu.push_back(code_of(language));
  }
  Json level_names = Json::array();
  for (const Level& level : levels) level_names.push_back(level.name);
  Json rules = Json::array();
  for (const std::string_view name : Rules::preset_names())
    rules.push_back({{"name", name},
                     {"seconds", Rules::preset(name).round_time.count()},
                     {"target", usual_target(name)},
                     {"min_length", Rules::preset(name).min_length},
                     {"plain_q", Rules::preset(name).plain_q},
                     {"cancels", Rules::preset(name).cancels},
                     {"letter_values", letter_values_json(Rules::preset(name))}});
  Json sizes = Json::array();
  for (int side = limits::smallest_side; side <= limits::largest_side; ++side)
    sizes.push_back(side);
  return {{"defaults", json_of(settings_in(Json::object()))},
          {"languages", languages},
          {"qu_languages", with_qu},
          {"levels", level_names},
          {"rules", rules},
          {"sizes", sizes},
          {"densities", density_names},
          {"most_players", limits::seats},
          {"longest_name", limits::name_letters},
          {"network_url", network_url_},
          {"public_url", public_url_},
          {"today", platform_.clock.today()},
          {"credits", platform_.words.credits()}};
}

Json Api::open_room(const Call& call) {
  Room room{.code = {}, .id = {}, .settings = settings_in(call.body)};
  room.add_person(call.caller.player, text_field(call.body, "name"), now());
  check_room_rate(call.caller);
  rooms_.load_ahead(room.settings);
  return {{"code", rooms_.open(std::move(room), call.caller)}};
}

Json Api::open_games(const std::string& player) const {
  std::vector<const Room*> rooms = rooms_.rooms_of(player);
  std::erase_if(rooms, [](const Room* room) { return room->is_finished(); });
  std::ranges::sort(rooms, std::greater(), &Room::last_visit);
  Json games = Json::array();
  for (const Room* const room : rooms) games.push_back(open_game_of(*room, player, now()));
  return {{"games", games}};
}

void Api::check_room_rate(const Caller& caller) {
  if (caller.place != Place::this_machine && !new_rooms_.take(caller, now()))
    throw Error(ErrorCode::too_many, "too many new games; wait ten seconds").as({"too-fast"});
}

void Api::check_solving_rate(const Caller& caller) {
  if (caller.place != Place::this_machine && !solves_.take(caller, now()))
    throw Error(ErrorCode::too_many, "too many boards: the limit is two a second").as({"too-fast"});
}

void Api::paper(const Call& call) {
  check_solving_rate(call.caller);
  refuse_competitor(rooms_, call.caller);
  const Settings settings = settings_in(call.body);
  const auto settle = [this, settings, body = call.body,
                       live = live_boards(rooms_, call.caller.player, true)] {
    Notes notes;
    const Board board = word_lists_.read_board(text_field(body, "board"), settings, &notes);
    refuse_if_like_board_in_play(board, live, word_lists_);
    return dump(settle_paper_game(board, body, settings, word_lists_, notes));
  };
  answer_later(call, {settings.language, Queue::For::typed_boards}, settle, std::identity{});
}

void Api::define(const Call& call) {
  const Settings settings = settings_in(call.body);
  word_lists_.check_offered(settings.language);
  const auto look_up = [this, settings, word = text_field(call.body, "word")] {
    Json definitions = Json::array();
    if (settings.language == Language::english &&
        word_lists_.vocabulary(settings)->words.contains(word))
      for (const auto& [headword, part, meaning] : platform_.words.definitions(word))
        if (!word_lists_.vocabulary(settings)->bans(Folding{}(headword).value_or("")))
          definitions.push_back(
              {{"headword", headword}, {"part_of_speech", part}, {"meaning", meaning}});
    return dump({{"definitions", definitions}});
  };
  answer_later(call, {Language::english}, look_up, std::identity{});
}

}  // namespace boggle::rooms
