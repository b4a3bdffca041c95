#include "rooms/anti_cheat.hpp"

#include <boggle/notation.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace boggle::rooms {
namespace {

/// Each block of two tiles by three, read from one corner or, if `every_way`, from all.
std::set<std::string> blocks_of(const Board& board, bool every_way) {
  std::set<std::string> blocks;
  const auto read = [&](Cell corner, unsigned way) {
    std::string block;
    for (int i = 0; i < 6; ++i) {
      const int across = (way & 1) != 0 ? -(i / 3) : i / 3;
      const int along = (way & 2) != 0 ? -(i % 3) : i % 3;
      const Cell cell = (way & 4) != 0 ? Cell{corner.row + along, corner.col + across}
                                       : Cell{corner.row + across, corner.col + along};
      if (!board.contains(cell)) return;
      block += board.spelling(cell);
    }
    blocks.insert(block);
  };
  for (int row = 0; row < board.rows(); ++row)
    for (int col = 0; col < board.cols(); ++col)
      for (unsigned way = 0; way < 8; way += every_way ? 1 : 4) read({row, col}, way);
  return blocks;
}

bool gives_away(const Solution& asked, const Solution& live) {
  const auto shared = std::ranges::count_if(live.words(), [&](const FoundWord& word) {
    return std::ranges::binary_search(asked.words(), word.text, {}, &FoundWord::text);
  });
  // Unrelated boards share a few short words; a tenth of them is much.
  return shared >= 4 &&
         (shared * 2 >= live.totals().words || shared * 3 >= asked.totals().words * 2);
}

}  // namespace

std::vector<LiveBoard> live_boards(OpenRooms& rooms, const std::string& asker,
                                   bool with_solo_games) {
  std::vector<LiveBoard> boards;
  for (const auto& [code, open_room] : rooms.all()) {
    const Room& room = open_room.room;
    const bool is_abandoned = open_room.connections.empty() && room.seat_of(asker) == nullptr;
    if (room.is_playing() && (!room.is_solo || (with_solo_games && !is_abandoned)))
      boards.push_back({room.current->settings, room.current->round.board(),
                        room.current->round.shared_solution()});
  }
  return boards;
}

void refuse_competitor(OpenRooms& rooms, const Caller& caller) {
  const std::string device = caller.device();
  std::set<std::string_view> at_device;
  for (auto& [code, open_room] : rooms.all())
    for (const OpenRoom::Connection& connection : open_room.connections)
      if (!device.empty() && connection.device == device)
        at_device.insert(open_room.room.seat(connection.seat).player);
  // Several players at one address are a class behind one router, not a second window.
  const std::string_view neighbour = at_device.size() == 1 ? *at_device.begin() : "";
  for (const auto& [code, open_room] : rooms.all())
    // A room that all have walked away from may never end.
    if (const Room& room = open_room.room;
        !room.is_solo && room.is_playing() && !open_room.connections.empty() &&
        (room.seat_of(caller.player) != nullptr || room.seat_of(neighbour) != nullptr))
      throw Error(ErrorCode::forbidden,
                  "you are in a round against others; ask again when it is over")
          .as({"in-a-round"});
}

void refuse_if_like_board_in_play(const Board& board, std::span<const LiveBoard> in_play,
                                  WordLists& word_lists) {
  std::map<std::pair<Language, std::string>, Solution> solutions;
  const Board plain = board.with_bonuses(std::vector<Bonus>(board.tiles().size()));
  const std::set<std::string> blocks = blocks_of(board, true);
  const auto is_asked = [&](const std::string& block) { return blocks.contains(block); };
  for (const auto& [settings, live_board, solution] : in_play) {
    // By the room's own list and rules, whatever the asker chose. A puzzle's list fits no other
    // board.
    const std::pair key(settings.language, settings.rules);
    if (!settings.own_puzzle && !solutions.contains(key))
      solutions.emplace(key, word_lists.deal(plain, settings).solution);
    if (std::ranges::any_of(blocks_of(live_board, false), is_asked) ||
        (!settings.own_puzzle && gives_away(solutions.at(key), *solution)))
      throw Error(ErrorCode::forbidden,
                  "a board like this one is being played; ask again when that round is over")
          .as({"board-in-play"});
  }
}

}  // namespace boggle::rooms
