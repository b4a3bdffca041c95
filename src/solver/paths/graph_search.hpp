#pragma once

#include "core/scoring.hpp"
#include "dictionary/lexicon.hpp"
#include "solver/neighbours.hpp"
#include "solver/tile_codes.hpp"

#include <boggle/deadline.hpp>

#include <span>
#include <string>
#include <vector>

namespace boggle {

/// Finds each word of any board with its best path, by trying every path. It needs only the word
/// graph, so it serves until a list has its index, and on boards with bonuses that no kernel takes.
///
/// It goes through the prefixes in order, with all the paths of each together. So it meets a word
/// once, and has no words to mark or sort.
class GraphSearch {
public:
  enum class Outcome : std::uint8_t { complete, late, too_many_paths };

  struct Word {
    std::uint32_t first_byte, first_cell;
    std::uint16_t bytes;
    std::uint8_t letters, tiles, rarity;
    std::int64_t path_points;
  };

  GraphSearch(const Lexicon& lexicon, const Rules& rules, TileCodes& tiles);

  Outcome find(const Board& board, const Deadline& deadline, std::uint64_t most_steps);

  /// In order. They last until the next search.
  std::span<const Word> words() const { return words_; }
  std::string_view text() const { return text_; }
  std::span<const Cell> cells() const { return cells_; }

private:
  using Number = std::uint32_t;  ///< A place in `paths_`. The first is the empty path.

  struct Path {
    std::uint64_t used;  ///< By `bit_of`.
    PathPoints points;
    Place place;
    Number shorter;              ///< The path without its last tile.
    Number sibling;              ///< Another of the same prefix, or 0.
    std::uint32_t letters_left;  ///< Of its last tile.
  };

  /// A tile, as a path steps onto it.
  struct Face {
    int value;
    Code first_letter;
    std::uint8_t letters_left;
  };

  /// A path, and the ways that it can go on, a bit each.
  struct Fork {
    Number path;
    std::uint32_t ways;
  };

  /// The paths of each prefix that is one letter longer.
  struct Children {
    LetterSet letters = 0;
    std::array<Number, limits::alphabet_letters> first{};
  };

  void lay_out(const Board& board);
  void descend(StateId state, const Children& children, std::size_t depth);
  void visit(StateId state, Number first, std::size_t depth);
  std::span<const Fork> list_forks(Number first, LetterSet wanted, std::size_t depth,
                                   Children& children);
  void step(Number from, Place place, LetterSet wanted, Children& children);
  void add(Code letter, Path path, Children& children);
  bool is_on(Number path, Place place) const;
  void note_word(Number first, std::size_t letters, StateId state);
  bool comes_first(Number a, Number b) const;
  std::string_view text_of(const Word& word) const {
    return text().substr(word.first_byte, word.bytes);
  }

  const Lexicon& lexicon_;
  const WordGraph& graph_;
  const Rules& rules_;
  TileCodes& codes_;
  const LetterScale value_of_{rules_};
  std::vector<std::string> letter_texts_;
  std::array<int, limits::alphabet_letters> value_of_code_{};

  // The board, in rows of `stride_` places inside a border of holes.
  Place stride_ = 0;
  std::vector<Tile> tiles_;
  std::vector<Bonus> bonuses_;
  std::array<Place, 8> offsets_{};
  std::array<LetterSet, 256> first_letters_{};  ///< By tile.
  std::array<Face, 256> faces_{};

  const Deadline* deadline_ = nullptr;
  Outcome outcome_ = Outcome::complete;
  std::uint64_t steps_taken_ = 0, next_check_ = 0, most_steps_ = 0;
  std::vector<Path> paths_;  ///< A stack, of which `top_` are in use.
  Number top_ = 0;
  std::vector<Fork> forks_;
  std::string prefix_;

  std::vector<Word> words_, earlier_words_;
  std::size_t earlier_taken_ = 0;
  std::string text_;
  std::vector<Cell> cells_, best_cells_;
};

}  // namespace boggle
