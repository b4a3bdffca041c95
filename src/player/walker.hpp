#pragma once

#include "text/utf8.hpp"

#include <boggle/player.hpp>
#include <boggle/trail.hpp>

#include <optional>
#include <string>
#include <unordered_set>

namespace boggle {

/// The backtracking that the three teaching players share. They differ only in their `Lexicon`:
/// what it remembers of a path, and how soon it sees that the path leads nowhere.
///
///   State start()                                  before the first tile
///   optional<State> step(State, word, tile)        nothing for a dead end; `word` ends in `tile`
///   bool is_word(State, word)
template <class Lexicon>
class Walker final : public Player {
public:
  void set_rules(const Rules& rules) override { rules_ = rules; }
  void set_words(std::span<const std::string> words) override { lexicon_.emplace(words); }

  void play(Master& master) override {
    Search search{master, Trail(master.board())};
    for (int row = 0; row < master.board().rows(); ++row)
      for (int col = 0; col < master.board().cols(); ++col)
        extend(search, {row, col}, lexicon_->start());
  }

private:
  struct Search {
    Master& master;
    Trail trail;
    std::u32string word = {};
    std::unordered_set<std::u32string> found = {};
    unsigned steps = 0;
    bool is_out_of_time = false;
  };

  void extend(Search& search, Cell cell, typename Lexicon::State before) const {
    // A look at the clock costs more than a step.
    if (++search.steps % 256 == 0) search.is_out_of_time = search.master.deadline().has_passed();
    const Board& board = search.master.board();
    if (search.is_out_of_time || board.tile(cell) == TileSet::hole) return;

    const std::u32string_view tile = board.code_points(cell);
    search.word += tile;
    if (const auto state = lexicon_->step(before, search.word, tile)) {
      if (rules_.is_long_enough(static_cast<int>(search.word.size())) &&
          lexicon_->is_word(*state, search.word) && search.found.insert(search.word).second)
        search.master.add(to_utf8(search.word));

      search.trail.visit(cell);
      for (const Cell next : board.neighbours(cell, rules_.diagonals))
        if (!search.trail.is_visited(next)) extend(search, next, *state);
      search.trail.unvisit(cell);
    }
    search.word.resize(search.word.size() - tile.size());
  }

  Rules rules_;
  std::optional<Lexicon> lexicon_;
};

}  // namespace boggle
