#include "solver/paths/tracer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace boggle {
namespace {

constexpr std::size_t quick_budget = 4096;

}  // namespace

void Tracer::use(const Board& board, bool diagonals, const Deadline& deadline) {
  board_ = &board;
  diagonals_ = diagonals;
  deadline_ = &deadline;
  std::ranges::copy(steps_for(diagonals_), steps_.begin());
  tile_counts_.reset();
  for (Tile tile = 0; tile != board.tile_set().size(); ++tile) {
    spellings_[tile] = board.tile_set().code_points(tile);
    last_letters_[tile] = spellings_[tile].back();
  }
}

/// Puts `cell`, whose tile spells the letters before `end`, at the front of the path, and goes on.
bool Tracer::extend(Cell cell, std::size_t end) {
  constexpr std::size_t steps_between_checks = 1 << 16;
  if (budget_ % steps_between_checks == 0 && budget_ > 0 && deadline_->has_passed()) budget_ = 0;
  if (budget_ == 0) return false;
  --budget_;

  path_[--first_] = cell;
  end -= spelling(cell).size();
  if (end == 0) return true;

  // Sifting the neighbours by their last letter first spares a mispredicted branch for each.
  const char32_t letter = word_[end - 1];
  unsigned likely = 0;
  for (std::size_t way = 0; way < steps().size(); ++way) {
    if (!board_->contains(cell + steps_[way])) continue;
    const char32_t last = last_letters_[board_->tile(cell + steps_[way])];
    likely |= (unsigned{last == letter} | unsigned{last == U'?'}) << way;
  }
  for (; likely != 0; likely &= likely - 1) {
    const Cell next = cell + steps_[static_cast<std::size_t>(std::countr_zero(likely))];
    if (spells(spelling(next), word_, end) && (!follow_walks_ || walks_.has(end, next)) &&
        std::ranges::find(path(), next) == path().end() && extend(next, end))
      return true;
  }
  ++first_;
  return false;
}

Tracer::Outcome Tracer::search_from(Cell end, std::size_t budget) {
  first_ = path_.size();
  budget_ = budget;
  if (spells(spelling(end), word_, word_.size()) && extend(end, word_.size()))
    return Outcome::found;
  return budget_ == 0 ? Outcome::unsure : Outcome::absent;
}

Tracer::Outcome Tracer::quickly(std::u32string_view word, Cell end) {
  word_ = word;
  follow_walks_ = false;
  return search_from(end, quick_budget);
}

Tracer::Outcome Tracer::trace(std::u32string_view word, std::optional<Cell> end) {
  if (end) return quickly(word, *end) == Outcome::found ? Outcome::found : thoroughly(word);
  Outcome outcome = Outcome::absent;
  const auto settles = [&](Cell last) {
    return (outcome = quickly(word, last)) != Outcome::absent;
  };
  constexpr std::size_t few_cells = 256;
  if (board_->tiles().size() <= few_cells) {
    for (int row = 0; row < board_->rows() && outcome == Outcome::absent; ++row)
      for (int col = 0; col < board_->cols(); ++col)
        if (spells(spelling({row, col}), word, word.size()) && settles({row, col})) break;
  } else {
    word_ = word;
    if (map_walks())
      walks_.any_of(word.size(),
                    [&](Cell last) { return settles(last) || deadline_->has_passed(); });
    if (outcome == Outcome::absent && deadline_->has_passed()) return Outcome::unsure;
  }
  return outcome == Outcome::unsure ? thoroughly(word) : outcome;
}

// Counting letters and mapping the walks rule out most hopeless words, and keep the search off
// every cell that leads nowhere. What is left is heavy-tailed: one order of the steps walls itself
// in where another walks straight through. So the search restarts in a new order, with a budget
// that doubles, until one attempt succeeds or runs to its end.
Tracer::Outcome Tracer::thoroughly(std::u32string_view word) {
  word_ = word;
  if (!has_enough_letters()) return Outcome::absent;
  if (!map_walks()) return deadline_->has_passed() ? Outcome::unsure : Outcome::absent;
  follow_walks_ = true;

  Random random(0);
  Outcome outcome = Outcome::unsure;
  for (std::size_t budget = quick_budget; outcome == Outcome::unsure; budget *= 2) {
    outcome = Outcome::absent;
    const bool has_stopped = walks_.any_of(word.size(), [&](Cell last) {
      random.shuffle(std::span(steps_).first(steps().size()));
      const Outcome here = search_from(last, budget);
      std::ranges::copy(steps_for(diagonals_), steps_.begin());
      if (here == Outcome::absent)
        walks_.remove(word.size(), last);
      else
        outcome = here;
      return here == Outcome::found || deadline_->has_passed();
    });
    if (has_stopped && outcome != Outcome::found) return Outcome::unsure;
  }
  return outcome;
}

std::size_t Tracer::letters_traced_with_reuse(std::u32string_view word) {
  return walks_.map(word, *board_, {diagonals_, true}, *deadline_);
}

bool Tracer::has_enough_letters() {
  if (!tile_counts_) {
    tile_counts_ = std::array<std::size_t, 256>{};
    for (const Tile tile : board_->tiles()) ++(*tile_counts_)[tile];
  }
  std::size_t missing = 0;
  for (std::size_t at = 0; at < word_.size(); ++at) {
    const char32_t letter = word_[at];
    if (word_.find(letter) != at) continue;
    std::size_t shown = 0;
    for (std::size_t tile = 0; tile < board_->tile_set().size(); ++tile)
      shown += (*tile_counts_)[tile] *
               static_cast<std::size_t>(std::ranges::count(spellings_[tile], letter));
    const auto needed = static_cast<std::size_t>(std::ranges::count(word_, letter));
    missing += needed - std::min(needed, shown);
  }
  return missing <= (*tile_counts_)[TileSet::wildcard];
}

/// Whether any walk spells the whole word.
bool Tracer::map_walks() {
  return walks_.map(word_, *board_, {diagonals_, false}, *deadline_) == word_.size();
}

}  // namespace boggle
