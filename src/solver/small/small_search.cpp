#include "solver/small/small_search.hpp"

#include <algorithm>
#include <utility>

namespace boggle {
namespace {

using kernels::Hit;
using kernels::SmallBoard;

static_assert(std::tuple_size_v<decltype(kernels::Scratch::hits)> + Baseline::most_paths <=
              WorthTable::most_words);

/// A baseline pays for itself in this many boards, so it is made once that many have come.
constexpr std::size_t patience = 16;

/// The worth of the words that are hit, each once, less any that the `known` sets have.
template <class... Known>
Worth sum_of(std::span<const Hit> hits, const WorthTable& worth, WordMarks::Current found,
             Known... known) {
  // Loading a few hits ahead of the stores keeps them from waiting on each other where the CPU
  // may not guess at addresses, as in most clouds. The zeros past the end are worth nothing.
  constexpr std::size_t few = 4;
  const Hit* const padded = hits.data();
  Worth sum = 0;
  for (std::size_t at = 0; at < hits.size(); at += few) {
    std::array<Hit, few> next{};
    for (std::size_t i = 0; i < few; ++i) {
      next[i] = padded[at + i];
      const NodeId later = padded[at + i + kernels::lane_count - few] >> Node::length_bits;
      found.prefetch(later);
      (known.prefetch(later), ...);
    }
    for (const Hit hit : next) {
      const NodeId word = hit >> Node::length_bits;
      const auto is_new = (Worth{found.add(word)} & ... & Worth{!known.has(word)});
      sum += worth[hit & Node::length_mask] & (0 - is_new);
    }
  }
  return sum;
}

class Scorer final : public kernels::HitSink {
public:
  Scorer(WordMarks& marks, const WorthTable& worth, std::optional<Baseline>& baseline,
         std::span<const SmallBoard> boards, std::span<Totals* const> totals)
      : marks_(marks), worth_(worth), baseline_(baseline), boards_(boards), totals_(totals) {}

  void take(std::size_t board, std::span<const Hit> hits) override {
    const WordMarks::Current found = marks_.next_board();
    Worth sum = 0;
    if (const std::optional<std::uint64_t> changed = boards_[board].changed_cells) {
      const Baseline::Survivors survivors = baseline_->survivors(*changed);
      sum = survivors.worth + sum_of(hits, worth_, found, survivors);
    } else {
      sum = sum_of(hits, worth_, found);
    }
    *totals_[board] = WorthTable::totals(sum);
  }

  void give_up(std::size_t /*board*/) override {}

private:
  WordMarks& marks_;
  const WorthTable& worth_;
  std::optional<Baseline>& baseline_;
  std::span<const SmallBoard> boards_;
  std::span<Totals* const> totals_;
};

class Renumbering final : public kernels::HitSink {
public:
  Renumbering(kernels::HitSink& sink, std::span<const std::size_t> numbers)
      : sink_(sink), numbers_(numbers) {}

  void take(std::size_t board, std::span<const Hit> hits) override {
    sink_.take(numbers_[board], hits);
  }
  void give_up(std::size_t board) override { sink_.give_up(numbers_[board]); }

private:
  kernels::HitSink& sink_;
  std::span<const std::size_t> numbers_;
};

struct HitHolder final : kernels::HitSink {
  std::optional<std::span<const Hit>> hits;

  void take(std::size_t /*board*/, std::span<const Hit> its_hits) override { hits = its_hits; }
  void give_up(std::size_t /*board*/) override {}
};

}  // namespace

SmallSearch::SmallSearch(const Trie& trie, const Rules& rules, const kernels::Kernel& kernel,
                         TileCodes& tiles, WordMarks& marks)
    : trie_(trie),
      rules_(rules),
      kernel_(kernel),
      tiles_(tiles),
      marks_(marks),
      worth_(rules),
      memory_(std::make_unique_for_overwrite<Memory>()) {}

bool SmallSearch::encode(Size size, std::span<const Tile> cells, const TileSet& tile_set,
                         SmallBoard& small) {
  if (!SmallBoard::fits(size)) return false;
  tiles_.use(tile_set);
  const TileCodes& tiles = tiles_;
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
  small.changed_cells.reset();
  for (std::size_t cell = 0; traits != 0 && cell < cells.size(); ++cell) {
    const CodedTile& tile = tiles[cells[cell]];
    small.second_letters[cell] = tile.codes[1];
    small.two_letter_cells |= std::uint64_t{tile.length == 2} << cell;
    letters += tile.length == 2 ? 1 : 0;
  }
  // A hit cannot tell longer words apart.
  return std::min(letters, static_cast<std::size_t>(trie_.longest_word)) <= Node::long_word;
}

void SmallSearch::run(Size size, std::size_t count, kernels::HitSink& sink,
                      kernels::PathRecord record, const WordNumber* numbers) {
  kernel_.search({trie_.nodes.data(), size, rules_.diagonals,
                  static_cast<std::uint32_t>(std::max(rules_.min_length, 1)),
                  std::span(memory_->boards).first(count),
                  baseline_ ? baseline_->approaches() : nullptr, memory_->workspace, sink, record,
                  numbers});
}

void SmallSearch::mark_changes(Size size, std::span<SmallBoard> boards) {
  for (const SmallBoard& board : boards) consensus_.add(size, board.letters);
  if (consensus_.age() >= patience) {
    if (!baseline_) baseline_.emplace(trie_, rules_.diagonals, worth_);
    baseline_->become(size, consensus_.letters());
  }
  if (!baseline_) return;
  for (SmallBoard& board : boards) board.changed_cells = baseline_->changes(size, board);
}

void SmallSearch::add(Size size, std::span<const Tile> cells, const TileSet& tiles,
                      Totals& totals) {
  totals = {.complete = false};
  if (encode(size, cells, tiles, memory_->boards[batched_])) memory_->totals[batched_++] = &totals;
}

void SmallSearch::score_batch(Size size) {
  const std::size_t count = std::exchange(batched_, 0);
  if (count == 0) return;
  mark_changes(size, std::span(memory_->boards).first(count));
  Scorer scorer(marks_, worth_, baseline_, memory_->boards, memory_->totals);
  run(size, count, scorer);
}

void SmallSearch::search(std::span<const Board> boards, kernels::HitSink& sink) {
  std::array<std::size_t, batch_size> numbers{};
  std::size_t count = 0;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    if (encode(boards[i].size(), boards[i].tiles(), boards[i].tile_set(), memory_->boards[count]))
      numbers[count++] = i;
    else
      sink.give_up(i);
  }
  Renumbering renumbering(sink, numbers);
  if (count > 0) run(boards[0].size(), count, renumbering);
}

std::optional<SmallSearch::Hits> SmallSearch::search(const Board& board, bool wants_paths) {
  if (!encode(board.size(), board.tiles(), board.tile_set(), memory_->boards[0]))
    return std::nullopt;
  kernels::PathRecord record;
  if (wants_paths && kernel_.records_paths) {
    if (board.tiles().size() <= kernels::PackedPaths::most_cells && !board.has_bonuses())
      record.packed = &memory_->packed;
    else
      record.log = &memory_->log;
  }
  HitHolder holder;
  run(board.size(), 1, holder, record, trie_.numbers.data());
  return holder.hits ? std::optional(Hits{*holder.hits, record}) : std::nullopt;
}

void SmallSearch::list(const Hits& hits, std::vector<Find>& finds) {
  const WordMarks::Current found = marks_.next_board();
  for (const Hit hit : hits.hits)
    if (found.add(hit >> Node::length_bits))
      finds.push_back({hit >> Node::length_bits, static_cast<int>(hit & Node::length_mask)});
}

}  // namespace boggle
