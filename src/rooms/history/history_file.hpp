#pragma once

// A player's history as they take it to another browser. docs/formats.md has the format.

#include "game/round.hpp"
#include "rooms/storage/storage.hpp"
#include "text/json.hpp"

#include <map>

namespace boggle::rooms {

Json history_file(std::span<const StoredGame> games);

/// Files that are on their way in. A long one comes in parts, and counts only once all are sound.
class HistoryImports {
public:
  /// The file's games, if this part is its last. Throws `Error`, and then forgets the earlier
  /// parts.
  std::optional<std::vector<StoredGame>> add_part(const Json& part, const std::string& player,
                                                  Moment now);
  void forget_stale(Moment now);

private:
  struct Begun {
    std::vector<StoredGame> games;
    Moment last_part;
  };
  std::map<std::string, Begun> by_player_;
};

/// Those of `games` that are not `known`. Throws `Error` if they would pass the limit.
std::vector<StoredGame> new_among(std::vector<StoredGame> games, std::span<const StoredGame> known);

}  // namespace boggle::rooms
