#include "solver/small_search.hpp"

#include <boggle/limits.hpp>

#include <algorithm>

namespace boggle {
namespace {

using kernels::Hit;
using kernels::SmallBoard;

constexpr unsigned points_bits = 45;
static_assert(std::uint64_t{limits::points_figure} * Node::long_word *
                      std::tuple_size_v<decltype(kernels::Scratch::hits)> >>
                  points_bits ==
              0);

class Scorer final : public kernels::HitSink {
public:
  Scorer(WordMarks& marks, const std::uint64_t* worth, std::span<Totals* const> totals)
      : marks_(marks), worth_(worth), totals_(totals) {}

  void take(std::size_t board, std::span<const Hit> hits) override {
    const WordMarks::Current found = marks_.next_board();
    const std::uint64_t* const worth = worth_;
    std::uint64_t sum = 0;
    // Loading a few hits ahead of the stores keeps them from waiting on each other where the CPU
    // may not guess at addresses, as in most clouds. The zeros past the end are worth nothing.
    constexpr std::size_t ahead = 4;
    const Hit* const padded = hits.data();
    for (std::size_t at = 0; at < hits.size(); at += ahead) {
      std::array<Hit, ahead> few{};
      for (std::size_t i = 0; i < ahead; ++i) few[i] = padded[at + i];
      for (const Hit hit : few)
        sum += worth[hit & Node::length_mask] &
               (0 - static_cast<std::uint64_t>(found.add(hit >> Node::length_bits)));
    }
    *totals_[board] = {static_cast<std::int64_t>(sum >> points_bits),
                       static_cast<std::int64_t>(sum & ((std::uint64_t{1} << points_bits) - 1))};
  }

  void give_up(std::size_t /*board*/) override {}

private:
  WordMarks& marks_;
  const std::uint64_t* worth_;
  std::span<Totals* const> totals_;
};

class Lister final : public kernels::HitSink {
public:
  Lister(WordMarks& marks, const Rules& rules, std::vector<Find>& finds)
      : marks_(marks), rules_(rules), finds_(finds) {}

  bool gave_up = false;

  void take(std::size_t /*board*/, std::span<const Hit> hits) override {
    const WordMarks::Current found = marks_.next_board();
    for (const Hit hit : hits)
      if (rules_.is_long_enough(static_cast<int>(hit & Node::length_mask)) &&
          found.add(hit >> Node::length_bits))
        finds_.push_back({hit >> Node::length_bits});
  }

  void give_up(std::size_t /*board*/) override { gave_up = true; }

private:
  WordMarks& marks_;
  const Rules& rules_;
  std::vector<Find>& finds_;
};

}  // namespace

SmallSearch::SmallSearch(const Trie& trie, const Rules& rules, const kernels::Kernel& kernel,
                         TileCodes& tiles, WordMarks& marks)
    : trie_(trie),
      rules_(rules),
      kernel_(kernel),
      tiles_(tiles),
      marks_(marks),
      memory_(std::make_unique_for_overwrite<Memory>()) {
  for (int length = 0; std::uint64_t& worth : worth_) {
    if (rules.is_long_enough(length))
      worth = std::uint64_t{1} << points_bits | static_cast<std::uint64_t>(rules.points(length));
    ++length;
  }
}

bool SmallSearch::encode(const Board& board, SmallBoard& small) {
  if (!SmallBoard::fits(board.size())) return false;
  tiles_.use(board);
  const TileCodes& tiles = tiles_;
  const std::span<const Tile> cells = board.tiles();
  unsigned traits = 0;
  small.letters.fill(SmallBoard::no_letter);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const CodedTile& tile = tiles[cells[cell]];
    traits |= tile.traits;
    small.letters[cell] = tile.narrow_first;
  }
  if ((traits & CodedTile::exotic) != 0) return false;

  std::size_t letters = cells.size();
  small.two_letter_cells = 0;
  for (std::size_t cell = 0; traits != 0 && cell < cells.size(); ++cell) {
    const CodedTile& tile = tiles[cells[cell]];
    small.second_letters[cell] = tile.codes[1];
    small.two_letter_cells |= std::uint64_t{tile.length == 2} << cell;
    letters += tile.length == 2 ? 1 : 0;
  }
  // A hit cannot tell longer words apart.
  return std::min(letters, static_cast<std::size_t>(trie_.longest_word)) <= Node::long_word;
}

void SmallSearch::run(Size size, std::size_t count, kernels::HitSink& sink) {
  if (count == 0) return;
  kernel_.search({trie_.nodes.data(), size, rules_.diagonals,
                  std::span(memory_->boards).first(count), memory_->workspace, sink});
}

void SmallSearch::score(std::span<const Board> boards, std::span<Totals> totals) {
  std::array<Totals*, batch_size> targets;
  std::size_t count = 0;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    totals[i] = {.complete = false};
    if (encode(boards[i], memory_->boards[count])) targets[count++] = &totals[i];
  }
  Scorer scorer(marks_, worth_.data(), targets);
  run(boards.front().size(), count, scorer);
}

bool SmallSearch::find(const Board& board, std::vector<Find>& finds) {
  if (!encode(board, memory_->boards[0])) return false;
  Lister lister(marks_, rules_, finds);
  run(board.size(), 1, lister);
  return !lister.gave_up;
}

}  // namespace boggle
