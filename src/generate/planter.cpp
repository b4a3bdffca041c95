#include "generate/planter.hpp"

#include "text/quoting.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <array>

namespace boggle {

Planter::Planter(const Dice& dice, bool diagonals, Random& random, const Board* shape)
    : dice_(dice),
      diagonals_(diagonals),
      random_(random),
      blank_(shape != nullptr ? *shape
                              : Board(dice.size(), std::vector<Tile>(dice.size().cell_count()))),
      cell_of_die_(dice.size().cell_count(), no_cell) {
  std::array<bool, 256> is_listed{};
  for (std::size_t die = 0; die < (dice.is_by_frequency() ? 1 : cell_of_die_.size()); ++die)
    for (const Tile face : dice.faces(die))
      if (!std::exchange(is_listed[face], true)) faces_.push_back(face);
}

bool Planter::plant(std::span<const std::u32string> words) {
  words_ = words;
  steps_left_ = 200;
  for (const std::u32string& word : words) steps_left_ += 8 * static_cast<int>(word.size());
  return start_word(0);
}

bool Planter::has_dice_for(std::u32string_view word) {
  const std::size_t cell = laid_.size();
  if (word.empty() || cell == blank_.tile_count()) return word.empty();
  return std::ranges::any_of(faces_, [&](Tile face) {
    const std::u32string_view spelling = dice_.tile_set().code_points(face);
    if (!word.starts_with(spelling) || !lay(cell, face)) return false;
    const bool has_rest = has_dice_for(word.substr(spelling.size()));
    lift(cell);
    return has_rest;
  });
}

bool Planter::lay(const Board& board) {
  for (std::size_t cell = 0; const Tile tile : board.tiles()) {
    const auto face =
        std::ranges::find(faces_, board.tile_set().code_points(tile),
                          [&](Tile other) { return dice_.tile_set().code_points(other); });
    if (face == faces_.end() || !lay(cell++, *face)) return false;
  }
  return true;
}

std::uint32_t Planter::die_at(std::size_t cell) const {
  return static_cast<std::uint32_t>(std::ranges::find(cell_of_die_, cell) - cell_of_die_.begin());
}

bool Planter::start_word(std::size_t word) {
  std::vector<std::size_t> path;
  return word == words_.size() || extend(word, 0, path);
}

bool Planter::extend(std::size_t word, std::size_t letter, std::vector<std::size_t>& path) {
  const std::u32string_view rest = std::u32string_view(words_[word]).substr(letter);
  if (rest.empty()) return start_word(word + 1);
  for (const std::size_t cell : next_cells(path, rest.front())) {
    const std::optional<Tile> there = tile_at(cell);
    for (const Tile face : faces_) {
      const std::u32string_view spelling = dice_.tile_set().code_points(face);
      if (!rest.starts_with(spelling) || (there && there != face)) continue;
      if (--steps_left_ < 0) return false;
      if (!there && !lay(cell, face)) continue;
      path.push_back(cell);
      if (extend(word, letter + spelling.size(), path)) return true;
      path.pop_back();
      if (!there) lift(cell);
    }
  }
  return false;
}

/// In random order, but with those that show the letter already first: that saves dice.
std::vector<std::size_t> Planter::next_cells(std::span<const std::size_t> path, char32_t letter) {
  std::vector<std::size_t> cells;
  if (path.empty()) {
    for (const auto& [cell, tile] : laid_) cells.push_back(cell);
    for (int i = 0; i < 6; ++i) cells.push_back(random_.index(cell_of_die_.size()));
    std::erase_if(cells, [&](std::size_t cell) { return blank_.tiles()[cell] == TileSet::hole; });
  } else {
    const auto last = static_cast<int>(path.back());
    for (const Cell next :
         blank_.neighbours({last / blank_.cols(), last % blank_.cols()}, diagonals_))
      if (std::ranges::count(path, blank_.index(next)) == 0) cells.push_back(blank_.index(next));
  }
  random_.shuffle(std::span(cells));
  std::ranges::stable_partition(cells, [&](std::size_t cell) {
    const std::optional<Tile> there = tile_at(cell);
    return there && dice_.tile_set().code_points(*there).starts_with(letter);
  });
  return cells;
}

bool Planter::lay(std::size_t cell, Tile tile) {
  laid_[cell] = tile;
  std::vector<bool> is_tried(cell_of_die_.size());
  if (find_die(cell, is_tried)) return true;
  laid_.erase(cell);
  return false;
}

void Planter::lift(std::size_t cell) {
  laid_.erase(cell);
  std::ranges::replace(cell_of_die_, cell, no_cell);
}

/// An augmenting path: takes a die with the cell's tile, whose own cell may then take another.
bool Planter::find_die(std::size_t cell, std::vector<bool>& is_tried) {
  const std::size_t dice = cell_of_die_.size();
  const std::size_t first = random_.index(dice);
  for (std::size_t i = 0; i < dice; ++i) {
    const std::size_t die = (first + i) % dice;
    if (is_tried[die] || std::ranges::count(dice_.faces(die), laid_[cell]) == 0) continue;
    is_tried[die] = true;
    if (cell_of_die_[die] != no_cell && !find_die(cell_of_die_[die], is_tried)) continue;
    cell_of_die_[die] = cell;
    return true;
  }
  return false;
}

std::optional<Tile> Planter::tile_at(std::size_t cell) const {
  const auto found = laid_.find(cell);
  return found == laid_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::uint32_t> Planter::spare_dice() const {
  std::vector<std::uint32_t> spare;
  for (std::uint32_t die = 0; die < cell_of_die_.size(); ++die)
    if (cell_of_die_[die] == no_cell) spare.push_back(die);
  return spare;
}

bool can_show(const Dice& dice, const Board& board) {
  Random unused(0);
  return board.size() == dice.size() && !board.has_bonuses() &&
         Planter(dice, true, unused).lay(board);
}

std::vector<std::u32string> words_to_plant(std::span<const std::string> words,
                                           const Dictionary& dictionary, const Rules& rules) {
  std::vector<std::u32string> folded;
  for (const std::string& word : words) {
    if (!dictionary.contains(word)) throw Error(in_quotes(word) + " is not in the word list");
    folded.push_back(to_utf32(*dictionary.folding()(word)));
    if (!rules.is_long_enough(static_cast<int>(folded.back().size())))
      throw Error(in_quotes(word) + " is too short to count");
  }
  return folded;
}

}  // namespace boggle
