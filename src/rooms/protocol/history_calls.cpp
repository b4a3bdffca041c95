// The calls that read and move a player's history.

#include "rooms/history/history.hpp"
#include "rooms/protocol/call.hpp"

namespace boggle::rooms {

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

}  // namespace boggle::rooms
