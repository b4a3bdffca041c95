#pragma once

#include "rooms/model/word_lists.hpp"
#include "rooms/storage/storage.hpp"

namespace boggle::rooms {

/// The puzzles on offer: an editor's, if some are published, or else one that is rolled for each
/// day. Nothing of a future day's leaves it. Copies are cheap.
class PuzzleArchive {
public:
  void publish(std::shared_ptr<const PuzzleBook> book) { book_ = std::move(book); }

  /// Of the puzzle that a request names by its `day`, by default today, or by its `number`. Throws
  /// `Error` if there is none.
  Settings settings_for(const Json& request, Language language, const std::string& today) const;

  /// The latest first, and how far the player's `games` came with each.
  Json listing(Language language, const std::string& today,
               std::span<const StoredGame> games) const;

private:
  std::shared_ptr<const PuzzleBook> book_;
};

/// Of the puzzle in a link. Its bonus words are the language's. Throws `Error`.
Settings settings_of_link(const Json& fields, WordLists& word_lists);

}  // namespace boggle::rooms
