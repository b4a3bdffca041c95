#include "proof/open_board.hpp"

#include "generate/turning.hpp"
#include "text/format.hpp"

#include <algorithm>

namespace boggle::proof {
namespace {

/// The most frequent first.
std::u32string letters_of(const LetterSets& sets, const Alphabet& alphabet) {
  std::u32string letters;
  for (const std::u32string& set : sets.cells) letters += set;
  std::ranges::sort(letters, {}, [&](char32_t letter) {
    const std::optional<unsigned> code = alphabet.code(letter);
    return std::pair(code ? -std::int64_t{alphabet.letters()[*code].count} : 0, letter);
  });
  letters.erase(std::ranges::unique(letters).begin(), letters.end());
  if (letters.size() > most_tiles)
    throw Error(ErrorCode::past_limit,
                formatted("the letters are past a proof's limit of {} different ones", most_tiles));
  return letters;
}

}  // namespace

OpenBoard::OpenBoard(const LetterSets& sets, const Alphabet& alphabet, const Rules& rules)
    : size_(sets.size) {
  const std::u32string letters = letters_of(sets, alphabet);
  for (const char32_t letter : letters) {
    tiles_.push_back(letter == U'Q' && !rules.plain_q ? U"QU" : std::u32string{letter});
    in_tile_set_.push_back(tile_set_.add(tiles_.back()));
  }
  for (int index = 0; const std::u32string& set : sets.cells) {
    const Cell place{index / size_.cols, index % size_.cols};
    ++index;
    if (set.empty()) continue;
    places_.push_back(place);
    OpenCell& cell = cells_.emplace_back();
    for (const char32_t letter : set) cell.tiles |= TileMask{1} << letters.find(letter);
  }
  const Board any = board_of({});
  for (std::size_t cell = 0; cell < cells_.size(); ++cell)
    for (const Cell other : any.neighbours(places_[cell], rules.diagonals))
      cells_[cell].neighbours |= 1U << (std::ranges::find(places_, other) - places_.begin());
  find_turns();
}

void OpenBoard::find_turns() {
  for (unsigned way = 0; way < ways_to_turn(size_); ++way) {
    Turn turn;
    for (const Cell place : places_)
      if (const auto from = std::ranges::find(places_, turned(place, size_, way));
          from != places_.end())
        turn.push_back(static_cast<std::uint8_t>(from - places_.begin()));
    if (turn.size() == places_.size()) turns_.push_back(turn);
  }
}

bool OpenBoard::allows(const Filling& filling) const {
  for (std::size_t cell = 0; cell < cells_.size(); ++cell)
    if ((cells_[cell].tiles >> filling[cell] & 1) == 0) return false;
  return true;
}

Filling OpenBoard::first_turn(const Filling& filling) const {
  const auto initial = [&](std::uint8_t tile) { return tiles_[tile][0]; };
  Filling first = filling;
  for (const Turn& turn : turns_) {
    Filling other{};
    std::ranges::transform(turn, other.begin(), [&](std::uint8_t from) { return filling[from]; });
    if (std::ranges::lexicographical_compare(other, first, {}, initial, initial) && allows(other))
      first = other;
  }
  return first;
}

Board OpenBoard::board_of(const Filling& filling) const {
  std::vector<Tile> tiles(size_.cell_count(), TileSet::hole);
  for (std::size_t cell = 0; const auto [row, col] : places_)
    tiles[static_cast<std::size_t>(std::int64_t{row} * size_.cols + col)] =
        in_tile_set_[filling[cell++]];
  return {size_, std::move(tiles), tile_set_};
}

}  // namespace boggle::proof
