#include "proof/terms.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace boggle::proof {
namespace {

constexpr std::uint32_t chunk_terms = 256;
constexpr unsigned hash_bits = 11;
constexpr unsigned widest_radix = 12;

}  // namespace

Terms::Terms(const TileWords& words, std::size_t room)
    : words_(words),
      paths_(room / 8),
      steps_(room / 8),
      seen_(1 << hash_bits),
      chunks_(room),
      sorted_(room / 4),
      spare_(room / 4) {}

void Terms::place_tiles(const BoardClass& cells) {
  places_ = {};
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    neighbours_[cell] = cells[cell].neighbours;
    std::uint64_t digit = 0;
    for_each_bit(cells[cell].tiles, [&](unsigned tile) {
      digit = std::min<std::uint64_t>(digit + 1, last_digit);
      places_[tile].cells |= 1U << cell;
      places_[tile].digits[cell] = digit << (60 - 4 * cell);
    });
  }
}

void Terms::list(const BoardClass& cells) {
  place_tiles(cells);
  ungrouped_bits_ =
      4 * (std::max(static_cast<unsigned>(cells.size()), grouped_cells) - grouped_cells);
  group_ends_ = {};
  end_before_chunk_.clear();

  paths_[0] = {0, UINT32_MAX, UINT32_MAX};
  std::array<Path*, most_cells + 2> firsts{paths_.data(), paths_.data() + 1};  // By depth.
  for (std::size_t node = 0; node < words_.prefixes.size();) {
    const TileWords::Prefix prefix = words_.prefixes[node];
    Path* const first = firsts[prefix.depth];
    Path* const last = extend(firsts[prefix.depth - 1], first, places_[prefix.tile]);
    firsts[prefix.depth + 1U] = last;
    if (prefix.worth != 0) add({first, last}, prefix);
    node = first == last ? prefix.end : node + 1;
  }
}

/// Takes all paths of a prefix one tile further, with no branch that depends on a single path. The
/// longer ones follow them, up to the place that it returns.
Terms::Path* Terms::extend(Path* first, Path* last, const Places& tile) const {
  const auto count = static_cast<std::uint32_t>(last - first);
  // A path has at most eight neighbours, but the empty one may go to any cell.
  if (static_cast<std::size_t>(last - paths_.data()) + 8 * std::size_t{count} + most_cells >=
      paths_.size())
    throw TooLarge();
  Step* end = steps_.data();
  const CellMask tile_cells = tile.cells;
  for (std::uint32_t path = 0; path < count; ++path) {
    const CellMask cells = first[path].next & tile_cells;
    *end = {path, cells};
    end += static_cast<int>(cells != 0);
  }
  for (const Step* step = steps_.data(); step != end; ++step) {
    const auto [path, cells] = *step;
    const auto cell = static_cast<unsigned>(std::countr_zero(cells));
    const CellMask others = cells & (cells - 1);
    const CellMask unused = first[path].unused ^ cells ^ others;
    *last++ = {first[path].digits | tile.digits[cell], unused, unused & neighbours_[cell]};
    *end = {path, others};
    end += static_cast<int>(others != 0);
  }
  return last;
}

void Terms::add(std::span<const Path> paths, TileWords::Prefix word) {
  Term* const chunks = chunks_.data();
  Seen* const seen = seen_.data();
  const std::uint64_t number = ++word_number_;
  for (const Path& path : paths) {
    const std::uint64_t digits = path.digits;
    bool is_new = true;
    // A word counts once for the same tiles in the same cells. To miss a repeat is safe.
    if (word.repeats_a_tile) {
      Seen& entry = seen[digits * 0x9e3779b97f4a7c15 >> (64 - hash_bits)];
      is_new = ((entry.digits ^ digits) | (entry.word ^ number)) != 0;
      entry = {digits, number};
    }
    std::uint32_t& end = group_ends_[digits >> (64 - 4 * grouped_cells)];
    if (end % chunk_terms == 0) [[unlikely]] {
      if (!is_new) continue;
      if (end_before_chunk_.size() == chunks_.size() / chunk_terms) throw TooLarge();
      end_before_chunk_.push_back(end);
      end = static_cast<std::uint32_t>(end_before_chunk_.size() - 1) * chunk_terms;
    }
    chunks[end] = digits << 4 * grouped_cells | word.worth;
    __builtin_prefetch(chunks + end + 8, 1);
    end += static_cast<std::uint32_t>(is_new);
  }
}

std::span<const Terms::Term> Terms::sorted(std::size_t group) {
  Term* from = sorted_.data();
  Term* to = spare_.data();
  std::size_t size = 0;
  for (std::uint32_t end = group_ends_[group]; end != 0;
       end = end_before_chunk_[(end - 1) / chunk_terms]) {
    const std::uint32_t more = (end - 1) % chunk_terms + 1;
    if (size + more > sorted_.size()) throw TooLarge();
    std::copy_n(&chunks_[end - more], more, from + size);
    size += more;
  }

  const unsigned widest = std::clamp(static_cast<unsigned>(std::bit_width(size)), 4U, widest_radix);
  const unsigned passes = size < 2 ? 0 : (ungrouped_bits_ + widest - 1) / widest;
  std::array<std::uint32_t, 1 << widest_radix> places;
  for (unsigned pass = passes; pass > 0; --pass, std::swap(from, to)) {
    const unsigned bits = (ungrouped_bits_ + passes - 1) / passes;
    const auto key = [shift = 64 - pass * bits, mask = (1U << bits) - 1](Term term) {
      return term >> shift & mask;
    };
    auto* const end = std::fill_n(places.data(), 1U << bits, 0);
#pragma GCC unroll 4
    for (std::size_t at = 0; at < size; ++at) ++places[key(from[at])];
    std::exclusive_scan(places.data(), end, places.data(), 0U);
#pragma GCC unroll 4
    for (std::size_t at = 0; at < size; ++at) to[places[key(from[at])]++] = from[at];
  }
  return {from, size};
}

}  // namespace boggle::proof
