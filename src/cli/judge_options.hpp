#pragma once

#include "console/options.hpp"
#include "core/scoring.hpp"

#include <boggle/verdict.hpp>

#include <optional>
#include <string>

namespace boggle::cli {

/// The options of the commands that judge words on a board that the user names.
struct JudgeOptions {
  struct Game {
    Dictionary dictionary;
    Board board;
    Rules rules;

    Judgement judge(std::string_view word, const Deadline& deadline) const {
      return boggle::judge(word, board, dictionary, rules, deadline);
    }
  };

  std::optional<std::string> board;
  bool json = false;
  WordOptions words;
  RuleOptions rules;
  BoardOptions boards;
  TimeLimit time;

  void declare(Command& command) {
    command.option("--board", "BOARD", "The board, or a .txt, .csv, .tsv or .json file",
                   [this](std::string_view text) { board = text; });
    command.flag("--json", "Print JSON", json);
    words.declare(command);
    rules.declare(command);
    boards.declare(command, rules);
    time.declare(command);
  }

  Game load() const {
    if (!board) throw Error("name the board with --board, as in --board ATEE/APYO/TINU/EDSE");
    const Dictionary dictionary = words.load();
    Game game{dictionary, boards.board_of({&*board, 1}, dictionary.folding(), words.list.encoding),
              rules.rules()};
    check_bonuses(game.board, game.rules);
    rules.note_surprises(game.board);
    return game;
  }
};

}  // namespace boggle::cli
