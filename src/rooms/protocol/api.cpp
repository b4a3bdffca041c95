#include "rooms/protocol/api.hpp"

#include "json/answers.hpp"
#include "json/fields.hpp"
#include "rooms/anti_cheat.hpp"
#include "rooms/history/history.hpp"
#include "rooms/limits.hpp"
#include "rooms/protocol/paper.hpp"
#include "rooms/protocol/refusal.hpp"
#include "rooms/protocol/views.hpp"
#include "rooms/secrets.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <boggle/notation.hpp>

namespace boggle::rooms {

using namespace std::chrono_literals;

namespace {

/// As it was typed, or pasted from a message.
std::string code_in(const Json& body) {
  return Folding{}(trimmed(text_field(body, "code"), " \t\n/.,;:!?()<>\"'")).value_or("");
}

constexpr Queue histories{Language::english, Queue::For::histories};

Json letter_values_json(const Rules& rules) {
  Json values;
  for (const auto& [letter, value] : rules.letter_values) values[to_utf8({&letter, 1})] = value;
  return values;
}

}  // namespace

Answer answer_for(const Error& refusal) {
  return {dump(json_of(refusal)), status_of(refusal.code())};
}

struct Api::Call {
  const Caller& caller;
  Json body;
  const Reply& reply;

  void answer(const Json& json) const { reply({dump(json)}); }
};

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

template <class Work, class Finish>
void Api::answer_later(const Call& call, Queue queue, Work work, Finish finish) {
  std::optional<std::multiset<std::string>::iterator> place;
  if (queue.purpose != Queue::For::rolled_boards) {
    if (slow_calls_.count(call.caller.address) == limits::slow_calls_waiting)
      throw Error(ErrorCode::unavailable,
                  formatted("{} boards or histories are waiting their turn; ask again soon",
                            limits::slow_calls_waiting))
          .as({"too-fast"});
    place = slow_calls_.insert(call.caller.address);
  }
  in_background(platform_.background, queue, std::move(work),
                [this, place, finish = std::move(finish), reply = call.reply](const auto& result) {
                  if (place) slow_calls_.erase(*place);
                  try {
                    reply({finish(result())});
                  } catch (const std::exception&) {
                    reply(answer_for(current_refusal(platform_.log)));
                  }
                });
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

const Room* Api::daily_game_in_play(const Settings& settings, const std::string& player) const {
  if (settings.day.empty() && !settings.is_puzzle) return nullptr;
  const auto own_board = [](const Settings& its) {
    return its.own_puzzle ? to_string(its.own_puzzle->puzzles.at(0).board) : "";
  };
  // A puzzle that is over is shown again, and not begun again.
  for (const Room* const begun : rooms_.rooms_of(player))
    if (begun->settings.day == settings.day && begun->settings.language == settings.language &&
        begun->settings.is_puzzle == settings.is_puzzle &&
        own_board(begun->settings) == own_board(settings) &&
        (begun->is_playing() || settings.is_puzzle))
      return begun;
  return nullptr;
}

void Api::play(const Call& call) {
  const std::string& player = call.caller.player;
  Settings settings = settings_in(call.body);
  if (flag_field(call.body, "daily"))
    settings = {.language = settings.language, .day = platform_.clock.today()};
  if (flag_field(call.body, "puzzle"))
    settings = puzzles_.settings_for(call.body, settings.language, platform_.clock.today());
  settings.target = 0;
  if (const Room* const begun = daily_game_in_play(settings, player)) {
    call.answer({{"code", begun->code}});
    return;
  }
  const bool is_link = call.body.contains("link");
  Room room{.code = {}, .id = {}, .is_solo = true};
  room.add_person(player, "You", now());
  if (const std::string level = text_field(call.body, "opponent", "");
      !level.empty() && !settings.is_puzzle && !is_link)
    room.add_computer(level_named(level));
  const auto open = [this, room, caller = call.caller](Deal deal) {
    return dump(open_solo_game(room, std::move(deal), caller));
  };

  if (settings.is_puzzle || !settings.day.empty() || !(is_link || call.body.contains("board"))) {
    check_room_rate(call.caller);
    answer_later(
        call, {settings.language},
        [this, settings, player, seed = platform_.entropy.next(), today = platform_.clock.today()] {
          Deal deal = word_lists_.roll(settings, seed);
          // A past day's puzzle mends no streak.
          deal.is_replay = (!settings.day.empty() && settings.day < today) ||
                           is_replay(settings, deal.board, player, platform_.storage);
          return deal;
        },
        open);
    return;
  }
  // One could end a solo game at once, and read the answers to the others' board.
  refuse_competitor(rooms_, call.caller);
  check_room_rate(call.caller);
  const auto replay = [this, settings, body = call.body, is_link,
                       live = live_boards(rooms_, player, false)] {
    const Settings its = is_link ? settings_of_link(body["link"], word_lists_) : settings;
    const Board board = is_link ? its.own_puzzle->puzzles.at(0).board
                                : word_lists_.read_board(text_field(body, "board"), its);
    check_playable(board);
    refuse_if_like_board_in_play(board, live, word_lists_);
    Deal deal = word_lists_.deal(board, its);
    deal.is_replay = true;
    deal.settings.board = to_string(board);
    deal.settings.side = std::clamp(board.rows(), limits::smallest_side, limits::largest_side);
    return deal;
  };
  answer_later(call, {settings.language, Queue::For::typed_boards}, replay, open);
}

void Api::list_puzzles(const Call& call) {
  const auto list = [this, puzzles = puzzles_, language = settings_in(call.body).language,
                     player = call.caller.player, today = platform_.clock.today()] {
    return dump(puzzles.listing(language, today, platform_.storage.games(player)));
  };
  answer_later(call, histories, list, std::identity{});
}

void Api::show_answers(const Call& call) {
  check_solving_rate(call.caller);
  const std::string today = platform_.clock.today();
  const Settings settings =
      puzzles_.settings_for(call.body, settings_in(call.body).language, today);
  if (settings.day.empty() || settings.day == today)
    throw Error(ErrorCode::forbidden, "a puzzle's answers come on the day after it")
        .as({"answers-tomorrow"});
  const auto solve = [this, settings] {
    const Deal deal = word_lists_.roll(settings, 0);
    return dump({{"board", json_of(deal.board)},
                 {"settings", json_of(settings)},
                 {"answers", answers_of(best_first(deal.solution, settings.rarity),
                                        deal.vocabulary->words, settings.rarity)}});
  };
  answer_later(call, {settings.language}, solve, std::identity{});
}

Json Api::open_solo_game(Room room, Deal deal, const Caller& caller) {
  // A second request may have come while the first was dealt.
  if (const Room* const begun = daily_game_in_play(deal.settings, caller.player))
    return {{"code", begun->code}};
  room.settings = deal.settings;
  room.start_round(std::move(deal), platform_.entropy, now());
  return {{"code", rooms_.open(std::move(room), caller)}};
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
  std::erase_if(rooms, [](const Room* room) { return room->is_solo && !room->is_playing(); });
  std::ranges::sort(rooms, std::greater(), &Room::last_visit);
  Json games = Json::array();
  for (const Room* const room : rooms) games.push_back(open_game_of(*room, player, now()));
  return {{"games", games}};
}

void Api::history(const Call& call) {
  const auto read = [this, player = call.caller.player, today = platform_.clock.today()] {
    Notes notes;
    std::string json = dump(history_of(platform_.storage.games(player), today, notes));
    return std::pair(std::move(json), notes);
  };
  answer_later(call, histories, read, [this](const std::pair<std::string, Notes>& result) {
    platform_.log.insert(platform_.log.end(), result.second.begin(), result.second.end());
    return result.first;
  });
}

void Api::export_history(const Call& call) {
  const auto read = [this, player = call.caller.player] {
    return dump(history_file(platform_.storage.games(player)));
  };
  answer_later(call, histories, read, std::identity{});
}

void Api::import_history(const Call& call) {
  if (call.caller.place != Place::this_machine && !import_parts_.take(call.caller, now()))
    throw Error(ErrorCode::too_many, "too many imports, so this one added nothing; wait a minute")
        .as({"wait-a-minute"});
  auto games = imports_.add_part(call.body, call.caller.player, now());
  if (!games) {
    call.answer({{"added", 0}});
    return;
  }
  const auto choose = [this, player = call.caller.player, all = std::move(*games)] {
    return new_among(all, platform_.storage.games(player));
  };
  answer_later(call, histories, choose, [this](const std::vector<StoredGame>& added) {
    platform_.storage.add_games(added);
    return dump({{"added", std::ranges::count_if(added, is_shown)}});
  });
}

void Api::check_room_rate(const Caller& caller) {
  if (caller.place != Place::this_machine && !new_rooms_.take(caller, now()))
    throw Error(ErrorCode::too_many, "too many new games; wait ten seconds").as({"too-fast"});
}

Json Api::join(const Call& call) {
  const std::string code = code_in(call.body);
  const std::string& player = call.caller.player;
  OpenRoom* const open_room = rooms_.find(code);
  Room* const room = open_room == nullptr ? nullptr : &open_room->room;
  if (room != nullptr && room->seat_of(player) != nullptr)
    return {{"code", code}, {"seated", true}};

  // A right guess is refused as well, or the limit would hide nothing.
  if (!wrong_codes_.has_any(call.caller, now()))
    throw Error(ErrorCode::too_many, "too many wrong codes; wait a minute").as({"wait-a-minute"});
  if (room == nullptr || room->is_solo) {
    wrong_codes_.take(call.caller, now());
    throw Error(ErrorCode::no_room, "there is no room with that code").as({"no-room"});
  }
  if (call.body.contains("key")) {
    rooms_.move_seat(*open_room,
                     [&](Room& its) { return its.redeem(player, text_field(call.body, "key")); });
    return {{"code", code}, {"seated", true}};
  }
  if (flag_field(call.body, "reclaim")) {
    // Each new claim comes up on the host's screen, so it counts as a guess does.
    if (std::ranges::count(room->claims, player, &Claim::player) == 0)
      wrong_codes_.take(call.caller, now());
    const std::vector<Claim> before = room->claims;
    const int claim = room->claim(player, text_field(call.body, "name"), platform_.entropy, now());
    if (std::ranges::count(before, claim, &Claim::number) == 0) open_room->show(now());
    return {{"code", code}, {"seated", false}, {"claim", claim}};
  }
  if (room->is_locked_to(player))
    throw Error(ErrorCode::room_locked, "the host has locked this room").as({"room-locked"});
  if (call.body.contains("name"))
    rooms_.change(*open_room, [&](Room& its) {
      its.add_person(player, text_field(call.body, "name"), now());
      its.last_visit = now();
    });
  return {{"code", code}, {"seated", call.body.contains("name")}};
}

/// The secret with which another browser can take the player's seat, once.
Json Api::seat_key(const Call& call) {
  OpenRoom* const open_room = rooms_.find(code_in(call.body));
  const Seat* const seat =
      open_room == nullptr ? nullptr : open_room->room.seat_of(call.caller.player);
  if (seat == nullptr || open_room->room.is_solo)
    throw Error(ErrorCode::no_seat, "the room has closed, or you have no seat in it")
        .as({"no-seat"});
  const std::string key = seat->key.empty() ? new_token(platform_.entropy) : seat->key;
  if (seat->key.empty())
    rooms_.change(*open_room, [&](Room& room) { room.seat(seat->id).key = key; });
  return {{"key", key}};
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
