#pragma once

#include "game/picker.hpp"
#include "game/vocabulary.hpp"
#include "server/settings.hpp"

#include <boggle/solver.hpp>

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace boggle::server {

/// The word lists, dice and solvers that games need, each made when it is first asked for.
class Cupboard {
public:
  /// `own_list` serves its language; the others come from the system.
  explicit Cupboard(const Dictionary& own_list, WordListOptions options);

  Language default_language() const { return default_language_; }
  std::vector<Language> languages() const;

  /// It lives as long as the cupboard. Throws `Error` if the language has no list here.
  const Vocabulary& vocabulary(const Settings& settings);

  /// The board that the settings name, or a fresh one.
  Board board_for(const Settings& settings);

  /// Reads a board that a user typed. Throws `Error` if it is too much work for a server.
  Board read_board(std::string_view text, const Settings& settings, Notes* notes = nullptr);

  /// Throws `Error` if the deadline passes.
  Solution solve(const Board& board, const Settings& settings, const Deadline& deadline);

private:
  struct Kit {
    Solver solver;
    std::map<int, Picker> pickers_by_side = {};
  };
  Kit& kit(const Settings& settings);

  Language default_language_;
  WordListOptions options_;
  std::map<Language, Dictionary> lists_;
  std::map<std::pair<Language, bool>, Vocabulary> vocabularies_;
  std::map<std::tuple<Language, bool, std::string>, Kit> kits_;
};

}  // namespace boggle::server
