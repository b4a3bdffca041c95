#pragma once

#include "rooms/history/history_file.hpp"
#include "rooms/model/puzzle_archive.hpp"
#include "rooms/protocol/inbox.hpp"
#include "rooms/timer.hpp"

#include <string>
#include <string_view>

namespace boggle::rooms {

struct Answer {
  std::string json;
  unsigned status = 200;
};

/// The JSON that tells a page why a call was refused.
Answer answer_for(const Error& refusal);

/// The whole game as a page sees it: the calls and messages of docs/protocol.md, JSON in and JSON
/// out. It does no I/O of its own, and belongs to one thread. No call or message makes it throw.
class Api {
public:
  using Reply = std::function<void(Answer)>;

  Api(const Platform& platform, Capacity capacity);

  /// Loads the default language, so that the first game does not wait for it.
  void prepare();

  /// Starts again from the storage, which something else has changed. Peers must connect again.
  void reload() { inbox_.reload(); }

  /// Where others on the network find the game, for invitations.
  void set_network_url(std::string url) { network_url_ = std::move(url); }
  /// Where everyone does.
  void set_public_url(std::string url) { public_url_ = std::move(url); }

  /// An editor's puzzles take the place of the rolled ones. Null brings those back.
  void publish(std::shared_ptr<const PuzzleBook> book) { puzzles_.publish(std::move(book)); }

  /// Answers a call such as "play": at once, or when its work in the background is done.
  void call(std::string_view name, std::string_view body, const Caller& caller, const Reply& reply);

  /// The peer must last until `disconnect`.
  void connect(Peer& peer, const std::string& code, const Caller& caller) {
    inbox_.connect(peer, code, caller);
  }
  void receive(Peer& peer, std::string_view text) { inbox_.receive(peer, text); }
  void disconnect(Peer& peer) { inbox_.disconnect(peer); }

  /// Does what time alone brings about. Call it many times a second.
  void tick();
  Moment now() const { return rooms_.now(); }

  /// Stores the time, which is all that may be unstored. Throws `StorageFailure`.
  void store_clock() { platform_.storage.set_clock(rooms_.now()); }

private:
  struct Call;

  /// Replies with what `finish` makes of the result of `work`.
  template <class Work, class Finish>
  void answer_later(const Call& call, Queue queue, Work work, Finish finish);

  void check_room_rate(const Caller& caller);
  void check_solving_rate(const Caller& caller);
  Settings settings_in(const Json& body) const;
  const Room* daily_game_in_play(const Settings& settings, const std::string& player) const;
  Json open_solo_game(Room room, Deal deal, const Caller& caller);

  std::optional<Language> language_awaited(std::string_view name, const Call& call) const;
  void route(std::string_view name, const Call& call);
  Json hello() const;
  void play(const Call& call);
  void list_puzzles(const Call& call);
  void show_answers(const Call& call);
  Json open_room(const Call& call);
  Json join(const Call& call);
  Json seat_key(const Call& call);
  Json open_games(const std::string& player) const;
  void history(const Call& call);
  void export_history(const Call& call);
  void import_history(const Call& call);
  void paper(const Call& call);
  void define(const Call& call);

  const Platform platform_;
  WordLists word_lists_;
  OpenRooms rooms_;
  Inbox inbox_{platform_, rooms_, word_lists_};
  RoomTimer timer_{platform_, rooms_};

  std::string network_url_, public_url_;
  CallerLimit new_rooms_, wrong_codes_, solves_, import_parts_;
  HistoryImports imports_;
  PuzzleArchive puzzles_;
  std::multiset<std::string> slow_calls_;  ///< An address for each.
};

}  // namespace boggle::rooms
