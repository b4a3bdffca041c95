#include "solver/large/medium_search.hpp"

#include <bit>

namespace boggle {

using kernels::tag_shift;
using kernels::TaggedPlace;
using kernels::WalkJob;

MediumSearch::MediumSearch(const Trie& trie, const Rules& rules, const kernels::Kernel& kernel,
                           TileCodes& tiles, WordMarks& marks)
    : trie_(trie),
      rules_(rules),
      kernel_(kernel),
      tiles_(tiles),
      marks_(marks),
      scratch_(std::make_unique<kernels::WalkScratch>()) {}

bool MediumSearch::encode(const Board& board) {
  tiles_.use(board.tile_set());
  const auto rows = static_cast<Place>(board.rows());
  const auto cols = static_cast<Place>(board.cols());
  stride_bits_ = static_cast<unsigned>(std::bit_width(cols));
  const std::size_t places = ((rows + 2) << stride_bits_) + 1;
  letters_.assign(places, LettersAround::no_letter);
  second_letters_.resize(places);
  around_.resize(places);
  const std::size_t starts =
      (board.tiles().size() + kernels::lane_count - 1) & ~(kernels::lane_count - 1);
  start_places_.assign(starts, 0);
  start_nodes_.assign(starts, 0);

  const Node* const nodes = trie_.nodes.data();
  for (Place row = 1, cell = 0; row <= rows; ++row) {
    for (Place col = 1; col <= cols; ++col, ++cell) {
      const CodedTile& tile = tiles_[board.tiles()[cell]];
      if ((tile.traits & CodedTile::exotic) != 0) return false;
      if (tile.length == 0) continue;
      const Place place = (row << stride_bits_) + col;
      NodeId node = nodes[Trie::root].child_or_blank(tile.codes[0]);
      letters_[place] = tile.codes[0];
      if (tile.length == 2) {
        letters_[place] |= WalkJob::two_letters;
        second_letters_[place] = tile.codes[1];
        node = nodes[node].child_or_blank(tile.codes[1]);
      }
      start_places_[cell] = (16 * row + col) << tag_shift | place;
      start_nodes_[cell] = node;
    }
  }
  const std::size_t stride = std::size_t{1} << stride_bits_;
  pack_letters_around(letters_.data(), stride, rules_.diagonals, stride + 1,
                      rows * stride + cols + 1, around_.data());
  return true;
}

bool MediumSearch::find(const Board& board, const Deadline& deadline, std::vector<Find>& finds) {
  if (!encode(board)) return false;
  found_ = marks_.next_board();
  finds_ = &finds;
  deadline_ = &deadline;
  tracer_.use(board, rules_.diagonals, deadline);

  std::array<TaggedPlace, 8> offsets = offsets_for(1U << stride_bits_);
  const std::array<Place, 8> tag_offsets = offsets_for(16);
  for (std::size_t way = 0; way < offsets.size(); ++way)
    offsets[way] += tag_offsets[way] << tag_shift;
  // The richest boards take half of this; a board of one letter would take millions.
  constexpr std::size_t most_steps_a_cell = 4096;
  return kernel_.walk({trie_.nodes.data(), around_.data(), second_letters_.data(), offsets,
                       start_places_, start_nodes_, most_steps_a_cell * start_places_.size(),
                       *scratch_, *this});
}

Cell MediumSearch::cell_at(TaggedPlace place) const {
  const Place from_first = (place & ((1U << tag_shift) - 1)) - (1U << stride_bits_) - 1;
  return {static_cast<int>(from_first >> stride_bits_),
          static_cast<int>(from_first & ((1U << stride_bits_) - 1))};
}

bool MediumSearch::take(std::span<kernels::Hit> hits, std::span<TaggedPlace> ends) {
  // Most hits are of words that are known. They go first, with no branch on that.
  const WordMarks::Current found = found_;
  const kernels::Hit* const padded = hits.data();
  std::size_t count = 0;
  for (std::size_t i = 0; i < hits.size(); ++i) {
    found.prefetch(padded[i + kernels::lane_count] >> Node::length_bits);
    const kernels::Hit hit = hits[i];
    hits[count] = hit;
    ends[count] = ends[i];
    count += found.has(hit >> Node::length_bits) ? 0U : 1U;
  }

  std::size_t size = finds_->size();
  finds_->resize(size + count);
  Find* const finds = finds_->data();
  bool is_sure = true;
  for (std::size_t i = 0; i < count && is_sure; ++i) {
    const NodeId word = hits[i] >> Node::length_bits;
    const unsigned length = hits[i] & Node::length_mask;
    if (length > WalkJob::exact_tiles) [[unlikely]] {
      if (found.has(word)) continue;
      WordBuffer buffer;
      const auto outcome = tracer_.quickly(trie_.spell(word, buffer, true), cell_at(ends[i]));
      is_sure = outcome != Tracer::Outcome::unsure;
      if (outcome != Tracer::Outcome::found) continue;
    }
    finds[size] = {word, trie_.length(word, length), cell_at(ends[i])};
    size += std::size_t{found.add(word)} & std::size_t{rules_.is_long_enough(finds[size].letters)};
  }
  finds_->resize(size);
  return is_sure && !deadline_->has_passed();
}

}  // namespace boggle
