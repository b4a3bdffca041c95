// The calls that begin a solo game, or show the puzzles.

#include "json/answers.hpp"
#include "rooms/anti_cheat.hpp"
#include "rooms/history/history.hpp"
#include "rooms/protocol/call.hpp"
#include "rooms/protocol/views.hpp"

#include <boggle/notation.hpp>

namespace boggle::rooms {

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
    if (!is_link) check_playable(board);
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

}  // namespace boggle::rooms
