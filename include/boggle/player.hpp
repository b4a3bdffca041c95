#pragma once

#include <boggle/board.hpp>
#include <boggle/deadline.hpp>
#include <boggle/dictionary.hpp>
#include <boggle/rules.hpp>
#include <boggle/solver.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

/// What a player sees of one round.
class Master {
public:
  virtual ~Master() = default;

  virtual const Board& board() const = 0;
  /// Words that are added after it do not count.
  virtual const Deadline& deadline() const = 0;

  /// Claims a word, in any case. A repeat counts once.
  virtual void add(std::string_view word) = 0;
  /// The same for many words, which a bot can send in one write.
  virtual void add_all(std::span<const std::string_view> words) {
    for (const std::string_view word : words) add(word);
  }
};

/// A contestant. It is told the rules and then the words, once and off the clock, and then plays
/// any number of boards.
class Player {
public:
  virtual ~Player() = default;

  virtual void set_rules(const Rules& /*rules*/) {}
  /// The words are in tile form and in order. Some may be too short for the rules.
  virtual void set_words(std::span<const std::string> words) = 0;
  virtual void play(Master& master) = 0;
};

/// "take-one", "take-two", "take-three" and "champion".
std::vector<std::string_view> builtin_player_names();

/// A built-in player. Throws `Error` for another name.
std::unique_ptr<Player> make_player(std::string_view name);

/// Makes a bot of a player, by speaking the protocol of docs/bots.md on standard input and output.
/// What the player prints goes to standard error. Returns the exit code for `main`.
int run_bot(Player& player);

/// Runs a player in this process, where nothing but its own good will stops it at the deadline.
class LocalMatch {
public:
  struct Result {
    Totals found;     ///< Valid words that came in time.
    Totals possible;  ///< All that the board has.
    std::vector<std::string> illegal;
  };

  /// Tells the player the rules and the words. The player must outlive the match.
  LocalMatch(Player& player, const Dictionary& dictionary, const Rules& rules = {});

  Result play(const Board& board, Deadline::Clock::duration time);

private:
  Player* player_;
  Folding folding_;
  Solver solver_;
};

}  // namespace boggle
