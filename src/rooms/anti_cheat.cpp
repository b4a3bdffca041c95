#include "rooms/anti_cheat.hpp"

#include "rooms/refusal.hpp"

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

LiveBoard::LiveBoard(const SeatedRound& seated)
    : settings(seated.settings),
      board(seated.round.board()),
      solution(seated.round.shared_solution()) {}

void refuse_if_like_board_in_play(const Board& board, std::span<const LiveBoard> live_boards,
                                  WordLists& word_lists) {
  std::map<std::pair<Language, std::string>, Solution> solutions;
  const Board plain = board.with_bonuses(std::vector<Bonus>(board.tiles().size()));
  const std::set<std::string> blocks = blocks_of(board, true);
  const auto is_asked = [&](const std::string& block) { return blocks.contains(block); };
  for (const auto& [settings, live_board, solution] : live_boards) {
    // By the room's own list and rules, whatever the asker chose.
    const std::pair key(settings.language, settings.rules);
    if (!solutions.contains(key)) solutions.emplace(key, word_lists.deal(plain, settings).solution);
    if (std::ranges::any_of(blocks_of(live_board, false), is_asked) ||
        gives_away(solutions.at(key), *solution))
      throw Refusal(Status::forbidden,
                    "a board like this one is being played; ask again when that round is over");
  }
}

}  // namespace boggle::rooms
