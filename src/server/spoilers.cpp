#include "server/spoilers.hpp"

#include "server/refusal.hpp"

#include <boggle/notation.hpp>

#include <algorithm>
#include <map>

namespace boggle::server {
namespace {

bool gives_away(const Solution& asked, const Solution& live) {
  const auto shared = std::ranges::count_if(live.words(), [&](const FoundWord& word) {
    return std::ranges::binary_search(asked.words(), word.text, {}, &FoundWord::text);
  });
  // Unrelated boards share a few short words; a tenth of them is much.
  return shared * 2 >= live.totals().words ||
         (shared >= 4 && shared * 3 >= asked.totals().words * 2);
}

}  // namespace

void refuse_spoiler(const Board& board, std::span<const Room* const> live_rooms,
                    Cupboard& cupboard) {
  std::map<std::pair<Language, std::string>, Solution> solutions;
  for (const Room* const room : live_rooms) {
    // By the room's own list and rules, whatever the asker chose.
    const Sitting& sitting = *room->sitting;
    Settings settings = sitting.settings;
    settings.board = to_string(board);
    const std::pair key(settings.language, settings.rules);
    if (!solutions.contains(key)) solutions.emplace(key, cupboard.solve(board, settings));
    if (sitting.round.solution().totals().words > 0 &&
        gives_away(solutions.at(key), sitting.round.solution()))
      throw Refusal(Status::forbidden,
                    "a board like this one is being played; ask again when that round is over");
  }
}

}  // namespace boggle::server
