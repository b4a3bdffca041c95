#include "solver/medium_search.hpp"

#include <bit>

namespace boggle {
namespace {

constexpr unsigned cell_shift = 26;
constexpr unsigned path_shift = 46;
constexpr std::size_t exact_tiles = 8;
constexpr Code no_letter = Node::narrow_codes;

NodeId node_of(std::uint64_t step) { return step & ((1U << cell_shift) - 1); }
std::uint32_t cell_of(std::uint64_t step) {
  return step >> cell_shift & ((1U << (path_shift - cell_shift)) - 1);
}

std::array<int, 8> offsets_for(int stride) {
  return {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1};
}

}  // namespace

MediumSearch::MediumSearch(const Trie& trie, const Rules& rules, TileCodes& tiles, WordMarks& marks)
    : trie_(trie),
      rules_(rules),
      tiles_(tiles),
      marks_(marks),
      memory_(std::make_unique_for_overwrite<Memory>()) {}

bool MediumSearch::encode(const Board& board) {
  tiles_.use(board);
  stride_ = (board.cols() + 56) / 64 * 64 + 8;
  squares_.assign(Size{board.rows() + 2, stride_}.cell_count() + 1, {0, no_letter, 0, false});
  for (int row = 0; row < board.rows(); ++row) {
    Square* square = &squares_[Size{row + 1, stride_}.cell_count() + 1];
    for (int col = 0; col < board.cols(); ++col, ++square) {
      const CodedTile& tile = tiles_[board.tile({row, col})];
      if ((tile.traits & CodedTile::exotic) != 0) return false;
      *square = {square->letters_around, tile.narrow_first, tile.codes[1], tile.length == 2};
      for (const int offset : offsets_for(stride_))
        square[offset].letters_around |= static_cast<std::uint32_t>(LetterSet{1} << square->letter);
    }
  }
  return true;
}

bool MediumSearch::find(const Board& board, const Deadline& deadline, std::vector<Find>& finds) {
  if (!encode(board)) return false;
  found_ = marks_.next_board();
  tracer_.use(board, rules_.diagonals, deadline);

  // A few cells at a time, so that their paths stay in the cache.
  constexpr std::size_t starts_at_once = 16;
  const Node root = trie_.nodes[Trie::root];
  std::size_t starts = 0;
  for (std::size_t cell = 0; cell < squares_.size(); ++cell) {
    if (!root.has(squares_[cell].letter)) continue;
    memory_->steps[starts++] = cell << cell_shift | (root.base() + squares_[cell].letter);
    if (starts < starts_at_once) continue;
    if (!search_from(starts, finds) || deadline.has_passed()) return false;
    starts = 0;
  }
  return search_from(starts, finds);
}

bool MediumSearch::search_from(std::size_t step_count, std::vector<Find>& finds) {
  Path* before = memory_->paths[0].data();
  Path* paths = memory_->paths[1].data();
  before[0].used = 0;
  for (std::size_t tiles = 1; step_count > 0; ++tiles, std::swap(before, paths)) {
    if (step_count >= most_steps) return false;
    std::size_t hit_count = 0;
    const std::size_t path_count = visit(step_count, before, paths, hit_count);
    if (!collect({memory_->hits.data(), hit_count}, tiles <= exact_tiles, finds)) return false;
    step_count = branch({paths, path_count}, tiles < exact_tiles);
  }
  return true;
}

/// Loads each step's node, and keeps those that spell a word and those that may go on.
std::size_t MediumSearch::visit(std::size_t step_count, const Path* before, Path* paths,
                                std::size_t& hit_count) {
  const Node* const nodes = trie_.nodes.data();
  const Square* const squares = squares_.data();
  Step* const steps = memory_->steps.data();
  Step* const hits = memory_->hits.data();

  for (std::size_t i = 0; i < step_count; ++i) __builtin_prefetch(nodes + node_of(steps[i]));
  // The cache misses overlap only if no store's address waits on one, hence two loops.
  for (std::size_t i = 0; i < step_count; ++i) {
    const Step step = steps[i];
    const std::uint32_t cell = cell_of(step);
    Node node = nodes[node_of(step)];
    if (const Square square = squares[cell]; square.has_second_letter) [[unlikely]] {
      const NodeId id = node.child_or_blank(square.second_letter);
      steps[i] = step - node_of(step) + id;
      node = nodes[id];
    }
    node.letters &= squares[cell].letters_around;
    paths[i] = {before[step >> path_shift].used | std::uint64_t{1} << (cell % 64), node, cell};
  }

  std::size_t path_count = 0;
  std::size_t words = 0;
  for (std::size_t i = 0; i < step_count; ++i) {
    const Path path = paths[i];
    hits[words] = steps[i];
    words += path.node.is_word() ? 1U : 0U;
    paths[path_count] = path;
    path_count += path.node.letters != 0 ? 1U : 0U;
  }
  hit_count = words;
  return path_count;
}

/// Writes a step for each neighbour that continues a path. It stops early if there are too many.
std::size_t MediumSearch::branch(std::span<const Path> paths, bool is_exact) {
  // Rotated to start at a path's upper left neighbour, the used bits of all eight have fixed
  // places.
  constexpr std::array<unsigned, 8> places{0, 1, 2, 8, 10, 16, 17, 18};
  constexpr std::uint64_t corners = 0b101'00000000'00000101;
  const std::uint64_t never = rules_.diagonals ? 0 : corners;
  const std::uint64_t heeded = is_exact ? ~std::uint64_t{0} : 0;

  const int stride = stride_;
  const std::array<int, 8> offsets = offsets_for(stride);
  const Square* const squares = squares_.data();
  Step* const steps = memory_->steps.data();
  std::size_t count = 0;
  for (std::size_t i = 0; i < paths.size() && count < most_steps; ++i) {
    const Path path = paths[i];
    const int upper_left = static_cast<int>(path.cell) - stride - 1;
    const std::uint64_t open = ~(std::rotr(path.used & heeded, upper_left) | never);
    const Step stay = i << path_shift | Step{path.cell} << cell_shift | path.node.base();

    std::array<Code, 8> letters{};
    for (std::size_t way = 0; way < offsets.size(); ++way)
      letters[way] = (squares + path.cell)[offsets[way]].letter;
    for (std::size_t way = 0; way < offsets.size(); ++way) {
      steps[count] = stay + (static_cast<Step>(offsets[way]) << cell_shift) + letters[way];
      count += LetterSet{path.node.letters} >> letters[way] & open >> places[way] & 1;
    }
  }
  return count;
}

bool MediumSearch::collect(std::span<const Step> hits, bool is_exact, std::vector<Find>& finds) {
  const auto end_of = [this](Step hit) {
    const auto number = static_cast<int>(cell_of(hit)) - stride_ - 1;
    return Cell{number / stride_, number % stride_};
  };
  for (const Step hit : hits) {
    const NodeId word = node_of(hit);
    if (found_.has(word)) continue;
    if (!is_exact) {
      Trie::WordBuffer buffer;
      const auto outcome = tracer_.quickly(trie_.spell(word, buffer), end_of(hit));
      if (outcome == Tracer::Outcome::unsure) return false;
      if (outcome == Tracer::Outcome::absent) continue;
    }
    found_.add(word);
    if (rules_.is_long_enough(trie_.length(word))) finds.push_back({word, end_of(hit)});
  }
  return true;
}

}  // namespace boggle
