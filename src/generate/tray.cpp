#include "generate/tray.hpp"

#include "generate/planter.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace boggle {
namespace {

void apply(Tray::Move move, std::vector<Tile>& cells) {
  cells[move.other] = cells[move.cell];
  cells[move.cell] = move.face;
}

}  // namespace

Tray::Tray(const Dice& dice, Random& random, const Board* shape)
    : dice_(&dice), shape_(shape), die_at_(dice.size().cell_count()) {
  std::iota(die_at_.begin(), die_at_.end(), 0);
  loose_ = die_at_;
  random.shuffle(std::span(die_at_));
  std::erase_if(loose_, [&](std::uint32_t cell) { return is_hole(cell); });
  for (const std::uint32_t die : die_at_)
    cells_.push_back(is_hole(cells_.size()) ? TileSet::hole : dice.roll(die, random));
}

bool Tray::plant(std::span<const std::u32string> words, bool diagonals, Random& random) {
  if (words.empty()) return true;
  Planter planter(*dice_, diagonals, random, shape_);
  if (!planter.plant(words)) return false;

  std::vector<std::uint32_t> spare_dice = planter.spare_dice();
  random.shuffle(std::span(spare_dice));
  loose_.clear();
  for (std::uint32_t cell = 0; cell < cells_.size(); ++cell) {
    if (is_hole(cell)) continue;
    if (const std::optional<Tile> planted = planter.tile_at(cell)) {
      cells_[cell] = *planted;
      continue;
    }
    die_at_[cell] = spare_dice[loose_.size()];
    cells_[cell] = dice_->roll(die_at_[cell], random);
    loose_.push_back(cell);
  }
  return true;
}

void Tray::show(const Board& board, Random& random) {
  if (board.has_bonuses()) throw Error("the search takes no bonuses");
  if (board.size() != dice_->size())
    throw Error("the board to start from is not of the tray's size");
  Planter planter(*dice_, true, random);
  if (!planter.lay(board))
    throw Error(dice_->is_by_frequency()
                    ? "the board to start from has a tile that is not a letter of the list"
                    : "the dice cannot show the board to start from");
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    cells_[cell] = *planter.tile_at(cell);
    die_at_[cell] = planter.die_at(cell);
  }
}

Tray::Move Tray::propose(Random& random) const {
  Move move{};
  // A move that changes nothing would waste a search, but some dice allow no other.
  for (int tries = 0; tries < 4; ++tries) {
    const std::size_t cell = loose_[random.index(loose_.size())];
    const std::uint64_t kind = random.below(8);
    const std::size_t other = kind < 4 ? cell : loose_[random.index(loose_.size())];
    const bool turns = other == cell || kind == 7;
    move = {cell, other, turns ? dice_->roll(die_at_[other], random) : cells_[other]};
    if (move.face != cells_[cell]) break;
  }
  return move;
}

void Tray::make(Move move) {
  apply(move, cells_);
  std::swap(die_at_[move.cell], die_at_[move.other]);
}

void Tray::rearrange(Random& random) {
  const Size size = dice_->size();
  const bool along_rows = random.below(2) == 0;
  const auto length = static_cast<std::size_t>(along_rows ? size.cols : size.rows);
  const auto lines = static_cast<std::size_t>(along_rows ? size.rows : size.cols);
  // From one edge or the other, so that few old neighbours are parted.
  const auto stretch = [&](std::size_t whole, std::size_t least) {
    const std::size_t count = least + random.index(whole + 1 - least);
    return std::pair(random.below(2) == 0 ? 0 : whole - count, count);
  };
  const auto [first_line, line_count] = stretch(lines, (lines + 1) / 2);
  const auto [first, count] = stretch(length, std::min<std::size_t>(length, 2));
  const std::uint64_t kind = random.below(3);
  for (std::size_t line = first_line; line < first_line + line_count; ++line) {
    const auto exchange = [&, start = first](std::size_t a, std::size_t b) {
      const auto cell = [&](std::size_t place) {
        return along_rows ? line * length + start + place : (start + place) * lines + line;
      };
      make({cell(a), cell(b), cells_[cell(b)]});
    };
    for (std::size_t i = 0; i + 1 < count; ++i) {
      if (kind == 0) exchange(i, i + 1);
      if (kind == 1) exchange(count - 1 - i, count - 2 - i);
      if (kind == 2 && i < count / 2) exchange(i, count - 1 - i);
    }
  }
}

Board Tray::board_after(Move move) const {
  std::vector<Tile> cells = cells_;
  apply(move, cells);
  return {dice_->size(), std::move(cells), dice_->tile_set()};
}

std::int64_t tolerated_loss(std::int64_t temperature, Random& random) {
  // -log2 of a uniform draw, in 256ths: its leading zeros, and a straight line between them.
  const std::uint64_t draw = random.next();
  const auto halvings = static_cast<std::int64_t>(std::countl_zero(draw | 1 << 8)) * 256 +
                        static_cast<std::int64_t>(draw & 255);
  constexpr std::int64_t mean = 384;
  return temperature / mean * halvings + temperature % mean * halvings / mean;
}

}  // namespace boggle
