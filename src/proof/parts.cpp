#include "proof/parts.hpp"

#include <algorithm>

namespace boggle::proof {
namespace {

/// Vowels and consonants take turns in words. So this looks for the two sides with the most
/// contacts between them, by moving the tile that gains most until none gains.
TileMask find_vowels(const TileWords& words) {
  TileMask vowels = 0;
  for (;;) {
    std::pair<std::int64_t, TileMask> best{0, 0};
    for (unsigned tile = 0; tile < words.pairs.size(); ++tile) {
      const TileMask bit = TileMask{1} << tile;
      const TileMask side = (vowels & bit) != 0 ? vowels : ~vowels;
      const std::int64_t gain = words.contacts(bit, side ^ bit) - words.contacts(bit, ~side);
      if (gain > best.first) best = {gain, bit};
    }
    if (best.first == 0) return vowels;
    vowels ^= best.second;
  }
}

/// A bound is loose where a cell may be either of two unlike tiles, but each further set multiplies
/// the classes. So the vowels are set apart, and only a cell that is much used also keeps its
/// common consonants from its rare ones. A set that is small or of one kind stays whole.
std::vector<TileMask> sets_of(OpenCell cell, bool is_much_used, const TileWords& words,
                              TileMask vowels) {
  std::vector<TileMask> sets{cell.tiles & vowels, cell.tiles & ~vowels};
  const auto [lighter, heavier] =
      std::minmax({words.contacts(sets[0], UINT64_MAX), words.contacts(sets[1], UINT64_MAX)});
  if (3 * lighter <= heavier) sets = {cell.tiles};
  std::ranges::stable_sort(sets, {}, [](TileMask set) { return std::popcount(set); });

  const int largest = std::popcount(sets.back());
  if (largest > (is_much_used ? 13 : most_tiles_in_set)) {
    TileMask rare = sets.back();
    for (int common = 0; common < (largest + 1) / 3; ++common) rare &= rare - 1;
    sets.back() ^= rare;
    sets.push_back(rare);
  }
  return sets;
}

}  // namespace

Parts::Parts(const OpenBoard& board, const TileWords& words) : cells_(board.cells()) {
  const TileMask vowels = find_vowels(words);
  // By trial: on 3×4 only the middle repays a third set, and on 4×4 the sides do too.
  const int many_neighbours = cells_.size() > 12 ? 4 : 6;
  for (const OpenCell cell : cells_)
    sets_.push_back(
        sets_of(cell, std::popcount(cell.neighbours) >= many_neighbours, words, vowels));
  std::vector<OpenBoard::Turn> turns;
  for (const OpenBoard::Turn& turn : board.turns())
    if (std::ranges::equal(turn, sets_, {}, [&](std::uint8_t from) { return sets_[from]; }))
      turns.push_back(turn);
  list_choices(turns);
  Random(0).shuffle(std::span(choices_));
}

/// Counts through all choices, and keeps each that is the least of its turns.
void Parts::list_choices(std::span<const OpenBoard::Turn> turns) {
  std::vector<std::uint32_t> turned(turns.size());
  for (std::uint32_t choice = 0;;) {
    if (choice == std::ranges::min(turned)) choices_.push_back(choice);
    for (std::size_t cell = 0;; ++cell) {
      if (cell == cells_.size()) return;
      const std::uint32_t set = choice >> 2 * cell & 3;
      const std::uint32_t next = set + 1 == sets_[cell].size() ? 0 : set + 1;
      choice ^= (set ^ next) << 2 * cell;
      for (std::size_t way = 0; way < turns.size(); ++way)
        turned[way] ^= (set ^ next) << 2 * turns[way][cell];
      if (next != 0) break;
    }
  }
}

BoardClass Parts::operator[](std::uint64_t index) const {
  BoardClass cells = cells_;
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    cells[cell].tiles = sets_[cell][choices_[index] >> 2 * cell & 3];
  return cells;
}

}  // namespace boggle::proof
