#include "proof/tile_words.hpp"

#include "text/utf8.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace boggle::proof {
namespace {

/// False if the tiles cannot spell it. No two tiles begin with the same letter.
bool spell(std::u32string_view word, std::span<const std::u32string> tiles,
           std::u32string_view initials, std::vector<std::uint8_t>& spelling) {
  for (spelling.clear(); !word.empty(); word.remove_prefix(tiles[spelling.back()].size())) {
    const std::size_t tile = initials.find(word[0]);
    if (tile == std::u32string_view::npos || !word.starts_with(tiles[tile])) return false;
    spelling.push_back(static_cast<std::uint8_t>(tile));
  }
  return true;
}

}  // namespace

TileWords::TileWords(const Dictionary& dictionary, const Rules& rules, Goal goal,
                     std::span<const std::u32string> tiles, std::size_t cells)
    : pairs(tiles.size()) {
  const auto worth_of = [&](std::size_t letters) {
    const auto length = static_cast<int>(letters);
    return goal == Goal::points ? rules.points(length) : int{rules.is_long_enough(length)};
  };
  std::int64_t divisor = 0;
  std::int64_t most = 0;
  const auto longest = std::min(2 * cells, static_cast<std::size_t>(dictionary.longest_word()));
  for (std::size_t letters = 1; letters <= longest; ++letters) {
    divisor = std::gcd(divisor, worth_of(letters));
    most = std::max<std::int64_t>(most, worth_of(letters));
  }
  if (most > 0) unit = divisor * ((most / divisor + UINT8_MAX - 1) / UINT8_MAX);
  std::u32string initials;
  for (const std::u32string& tile : tiles) initials += tile[0];

  std::vector<std::size_t> open;  // The nodes of the last word.
  const auto close_from = [&](std::size_t depth) {
    for (; open.size() > depth; open.pop_back())
      prefixes[open.back()].end = static_cast<std::uint32_t>(prefixes.size());
  };
  std::vector<std::uint8_t> spelling;
  dictionary.for_each([&](std::string_view text, int) {
    const std::u32string word = to_utf32(text);
    if (word.size() > longest || worth_of(word.size()) == 0 ||
        !spell(word, tiles, initials, spelling) || spelling.size() > cells)
      return;
    TileMask met = 0;
    for (std::size_t at = 0; at < spelling.size(); ++at) {
      const std::uint8_t tile = spelling[at];
      met |= TileMask{1} << tile;
      if (at > 0) ++pairs[tile][spelling[at - 1]], ++pairs[spelling[at - 1]][tile];
      if (at < open.size() && prefixes[open[at]].tile == tile) continue;
      close_from(at);
      open.push_back(prefixes.size());
      prefixes.push_back({tile, static_cast<std::uint8_t>(at + 1), 0,
                          std::cmp_less_equal(std::popcount(met), at), 0});
    }
    prefixes[open[spelling.size() - 1]].worth =
        static_cast<std::uint8_t>((worth_of(word.size()) + unit - 1) / unit);
  });
  close_from(0);
}

std::int64_t TileWords::contacts(TileMask these, TileMask those) const {
  std::int64_t sum = 0;
  for_each_bit(these, [&](unsigned tile) {
    for_each_bit(those, [&](unsigned other) { sum += pairs[tile][other]; });
  });
  return sum;
}

}  // namespace boggle::proof
