#include "proof/cell_order.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace boggle::proof {

/// Cells that many words pass through go first. Those are the ones whose tiles often stand next to
/// their neighbours' tiles, as a vowel among consonants.
std::vector<unsigned> cell_order(const BoardClass& cells, const TileWords& words) {
  const auto contacts = [&](TileMask these, TileMask those) {
    return static_cast<double>(words.contacts(these, those) + 1);
  };
  std::array<double, most_cells> scales{};
  std::ranges::transform(cells, scales.begin(), [&](OpenCell cell) {
    return std::pow(contacts(cell.tiles, UINT64_MAX), 0.6);  // By trial on 3×4 and 4×4.
  });
  std::array<double, most_cells> uses{};
  for (unsigned cell = 0; cell < cells.size(); ++cell) {
    for_each_bit(cells[cell].neighbours, [&](unsigned other) {
      uses[cell] += contacts(cells[cell].tiles, cells[other].tiles) / scales[cell] / scales[other];
    });
    // To fix a cell of one tile costs nothing.
    if (std::has_single_bit(cells[cell].tiles)) uses[cell] = std::numeric_limits<double>::max();
  }
  std::vector<unsigned> order(cells.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](unsigned cell) { return uses[cell]; });
  return order;
}

BoardClass reordered(const BoardClass& cells, std::span<const unsigned> order) {
  BoardClass result;
  for (const unsigned cell : order) {
    OpenCell& moved = result.emplace_back(OpenCell{cells[cell].tiles, 0});
    for (std::size_t place = 0; place < order.size(); ++place)
      moved.neighbours |= (cells[cell].neighbours >> order[place] & 1U) << place;
  }
  return result;
}

}  // namespace boggle::proof
