#pragma once

#include "game/board_picker.hpp"
#include "game/vocabulary.hpp"
#include "rooms/platform.hpp"
#include "rooms/settings.hpp"

#include <boggle/solver.hpp>

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace boggle::rooms {

/// The word lists, dice and solvers that games need, each made when it is first asked for.
class WordLists {
public:
  explicit WordLists(const WordSource& source) : source_(source) {}

  std::vector<Language> languages() const;

  /// It lives as long as this object. Throws `Error` if the language has no list here.
  const Vocabulary& vocabulary(const Settings& settings);

  /// The board that the settings name, or else one that is rolled.
  Board board_for(const Settings& settings, Entropy& entropy);

  /// Reads a board that a user typed. Throws `Error` if it is too much work for a server.
  Board read_board(std::string_view text, const Settings& settings, Notes* notes = nullptr);

  /// Throws `Error` if the deadline passes.
  Solution solve(const Board& board, const Settings& settings, const Deadline& deadline);

private:
  struct Searches {
    Solver solver;
    std::map<int, BoardPicker> pickers_by_side = {};
  };
  Searches& searches(const Settings& settings);

  const WordSource& source_;
  std::map<Language, Dictionary> lists_;
  std::map<std::pair<Language, bool>, Vocabulary> vocabularies_;
  std::map<std::tuple<Language, bool, std::string>, Searches> searches_;
};

}  // namespace boggle::rooms
