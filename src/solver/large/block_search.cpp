#include "solver/large/block_search.hpp"

#include "solver/working_memory.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace boggle {
namespace {

// The bits of a node's byte of progress.
constexpr std::uint8_t word_settled = 1;
constexpr std::uint8_t all_settled = 2;

/// Whether a walk with these bits can have come to one of them again at another place. It must have
/// crossed all eight columns of the bits, or gone through their rows, at most two at a step.
bool may_wrap(std::uint64_t bits) {
  std::uint64_t columns = bits | std::rotl(bits, 32);
  columns |= std::rotl(columns, 16);
  columns |= std::rotl(columns, 8);
  const std::uint64_t rows = bits | std::rotl(bits, 8);
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  const std::uint64_t empty_rows = (rows - each_byte) & ~rows & 0x80 * each_byte;
  return columns == UINT64_MAX || empty_rows == 0;
}

}  // namespace

void BlockSearch::Frontier::reset(std::size_t room) {
  size = 0;
  in_tiles.clear();
  if (room + kernels::Spread::slack <= room_) return;
  // An odd number of cache lines apart, so that the arrays do not share cache sets.
  room_ = (room + room / 2 + kernels::Spread::slack) / 32 * 32 + 48;
  memory_ = std::make_unique_for_overwrite<std::uint32_t[]>(4 * room_);  // NOLINT(*-avoid-c-arrays)
  walks = {&memory_[0], &memory_[room_], &memory_[2 * room_], &memory_[3 * room_]};
}

bool BlockSearch::search(const Task& task, Block block, std::vector<Find>& finds) {
  task_ = &task;
  finds_ = &finds;
  is_late_ = task.deadline.has_passed();
  if (is_late_) return false;
  tracer_.use(task.board, task.rules.diagonals, task.deadline);
  grid_.load(task.board, task.tiles, block, task.trie.longest_word - 1, task.rules.diagonals);
  with_room_for(frontiers_, static_cast<std::size_t>(task.trie.longest_word) + 2);
  with_room_for(met_, grid_.neighbours().size());

  most_letters_ = 0;
  for (const Tile tile : task.board.tiles() | std::views::take(limits::word_letters))
    most_letters_ += task.tiles[tile].length;
  if (task.board.tiles().size() > limits::word_letters) most_letters_ = SIZE_MAX;

  const auto walk_trie = [this](std::size_t most_walks) {
    most_walks_ = most_walks;
    for (LetterSet letters = open_letters(Trie::root); letters != 0;) {
      const auto letter = static_cast<Code>(take_lowest(letters));
      start_walks(letter);
      descend(Trie::root, 0, letter);
    }
  };
  // Among many wildcards a frontier never shrinks, but a few of its walks are enough to find most
  // words. What those settle, the exact search skips.
  const std::size_t wildcards = grid_.starts(CodedTile::any_letter).size();
  is_wild_ = wildcards > 8 && wildcards * 32 > block.size.cell_count();
  // A larger limit is of use only while the last one left walks out.
  is_limit_met_ = is_wild_;
  for (std::size_t most = 4; most <= 16384 && std::exchange(is_limit_met_, false); most *= 4)
    walk_trie(most);
  walk_trie(SIZE_MAX);
  return !is_late_;
}

void BlockSearch::start_walks(Code letter) {
  const std::span<const Place> plain = grid_.starts(letter);
  const std::span<const Place> wild = grid_.starts(CodedTile::any_letter);
  Frontier& to = frontiers_[1];
  to.reset(plain.size() + wild.size());
  to.size = plain.size() + wild.size();
  std::ranges::copy(wild, std::ranges::copy(plain, to.walks.places).out);
  merge_walks(to, letter, {});
}

/// Makes the frontier below `depth` from the neighbours that show `letter`.
void BlockSearch::extend_walks(std::size_t depth, Code letter) {
  const Frontier& from = frontiers_[depth];
  Frontier& to = frontiers_[depth + 1];
  to.reset(8 * from.size + from.in_tiles.size());
  to.size = task_->kernel.spread({grid_.neighbours().data(), grid_.offsets(), from.walks, from.size,
                                  to.walks, letter,
                                  grid_.has_wildcards() ? CodedTile::any_letter : letter});
  to.has_sources = true;

  if (is_wild_) drop_repeats(depth + 1);

  // Walks that meet do no harm until they multiply.
  const std::size_t harmless =
      is_wild_ ? 2 * met_.size() : std::min(from.size + from.size / 2 + 8, met_.size());
  if (to.size > harmless || grid_.starts_long_tile(letter) || !from.in_tiles.empty())
    merge_walks(to, letter, from.in_tiles);
}

/// Wildcards that touch let a walk circle for ever, so most walks among them would be no paths.
void BlockSearch::drop_repeats(std::size_t depth) {
  Frontier& frontier = frontiers_[depth];
  const kernels::Walks walks = frontier.walks;
  const std::uint64_t* const used_before = frontiers_[depth - 1].used.data();
  std::uint64_t* const used = with_room_for(frontier.used, frontier.size);
  const std::size_t size = std::min(frontier.size, is_exact() ? SIZE_MAX : 2 * most_walks_);
  // Two passes, so that no load waits for the address of a store.
  for (std::size_t walk = 0; walk < size; ++walk) {
    const std::uint64_t before = used_before[walks.sources[walk]];
    const std::uint64_t bit = bit_of(walks.places[walk]);
    used[walk] = (before | bit) & (0 - std::uint64_t{(before & bit) == 0});
  }
  for (std::size_t walk = 0; depth > exact_steps + 1 && is_exact() && walk < size; ++walk)
    if (const std::uint64_t before = used[walk] == 0 ? used_before[walks.sources[walk]] : 0;
        may_wrap(before) && follow_back(depth, walk) != Tracer::Outcome::absent)
      used[walk] = before;

  std::size_t kept = 0;
  for (std::size_t walk = 0; walk < size; ++walk) {
    const std::uint64_t its_used = used[walk];
    const std::array its{walks.places[walk], walks.sources[walk], walks.ahead[walk],
                         walks.behind[walk]};
    used[kept] = its_used;
    walks.places[kept] = its[0];
    walks.sources[kept] = its[1];
    walks.ahead[kept] = its[2];
    walks.behind[kept] = its[3];
    kept += its_used != 0 ? 1 : 0;
  }
  is_limit_met_ = is_limit_met_ || frontier.size > most_walks_;
  frontier.size = std::min(kept, most_walks_);
}

/// Leaves one walk for each place. Those that enter a tile of several letters are held back until
/// they have read it all.
void BlockSearch::merge_walks(Frontier& frontier, Code letter, std::span<const InTile> in_tiles) {
  const auto tile_at = [this](Place place) -> const CodedTile& {
    return task_->tiles[task_->board.tile(grid_.cell_at(place))];
  };
  const kernels::Walks walks = frontier.walks;
  const auto add = [&](Place place) {
    walks.places[frontier.size] = place;
    walks.ahead[frontier.size] = grid_.neighbours()[place].ahead;
    walks.behind[frontier.size++] = grid_.neighbours()[place].behind;
  };
  frontier.has_sources = false;
  const bool may_be_long = grid_.starts_long_tile(letter);
  for (const Place place : std::span(walks.places, std::exchange(frontier.size, 0))) {
    if (std::exchange(met_[place], 1) != 0) continue;
    if (may_be_long && tile_at(place).length > 1)
      frontier.in_tiles.push_back({place, 1});
    else
      add(place);
  }
  for (const Place place : std::span(walks.places, frontier.size)) met_[place] = 0;
  for (const InTile walk : frontier.in_tiles) met_[walk.place] = 0;
  is_limit_met_ = is_limit_met_ || frontier.size > most_walks_;
  frontier.size = std::min(frontier.size, most_walks_);

  for (const auto [place, letters_read] : in_tiles) {
    const CodedTile& tile = tile_at(place);
    if (tile.codes[letters_read] != letter) continue;
    if (letters_read + 1 < tile.length)
      frontier.in_tiles.push_back({place, letters_read + 1});
    else
      add(place);
  }
  if (is_wild_)
    std::transform(walks.places, walks.places + frontier.size,
                   with_room_for(frontier.used, frontier.size), bit_of);
}

/// Visits a child of `node`, whose frontier has been made, if any walk has reached it.
void BlockSearch::descend(NodeId node, std::size_t depth, Code letter) {
  const Frontier& frontier = frontiers_[depth + 1];
  if (frontier.size == 0 && frontier.in_tiles.empty()) return;
  constexpr std::size_t work_between_checks = 1 << 16;
  if (work_ += frontier.size + 16; work_ > work_between_checks) {
    work_ = 0;
    is_late_ = is_late_ || task_->deadline.has_passed();
  }
  if (is_late_) return;

  prefix_[depth] = task_->trie.alphabet.symbol(letter);
  visit(task_->trie.child(node, letter), depth + 1);
}

void BlockSearch::visit(NodeId node, std::size_t depth) {
  const bool is_word = task_->trie.nodes[node].is_word();
  if (is_word && progress_of(node) == 0) settle_word(node, depth);

  bool is_done = !is_word || progress_of(node) != 0;
  for (LetterSet letters = depth < most_letters_ ? open_letters(node) : 0; letters != 0;) {
    const auto letter = static_cast<Code>(take_lowest(letters));
    extend_walks(depth, letter);
    descend(node, depth, letter);
    is_done = is_done && progress_of(task_->trie.child(node, letter)) >= all_settled;
  }
  if (is_done)
    __atomic_store_n(&task_->progress[node], word_settled | all_settled, __ATOMIC_RELAXED);
}

// Builtins, since libc++ has no std::atomic_ref before version 19.
std::uint8_t BlockSearch::progress_of(NodeId node) const {
  return __atomic_load_n(&task_->progress[node], __ATOMIC_RELAXED);
}

LetterSet BlockSearch::open_letters(NodeId node) const {
  LetterSet open = 0;
  for (LetterSet letters = task_->trie.letters(node); letters != 0;) {
    const unsigned letter = take_lowest(letters);
    const NodeId child = task_->trie.child(node, letter);
    __builtin_prefetch(&task_->trie.nodes[child]);
    open |= LetterSet{progress_of(child) < all_settled} << letter;
  }
  return open;
}

void BlockSearch::settle_word(NodeId node, std::size_t depth) {
  using Outcome = Tracer::Outcome;
  const Frontier& frontier = frontiers_[depth];
  const std::u32string_view word(prefix_.data(), depth);
  Outcome outcome = Outcome::absent;
  Cell end;
  if (task_->rules.is_long_enough(static_cast<int>(depth))) {
    // Many near misses are as good a reason to be thorough as one long search.
    std::size_t tries_left = is_exact() ? 1024 : 4;
    for (std::size_t walk = 0; walk < frontier.size && outcome == Outcome::absent; ++walk) {
      end = grid_.cell_at(frontier.walks.places[walk]);
      outcome = follow_back(depth, walk);
      if (outcome == Outcome::unsure && --tries_left > 0) outcome = tracer_.quickly(word, end);
    }
    // Another block may have it, or the exact search of this one.
    if (outcome == Outcome::absent || (outcome == Outcome::unsure && !is_exact())) return;
    if (outcome == Outcome::unsure) {
      outcome = tracer_.thoroughly(word);
      is_late_ = is_late_ || outcome == Outcome::unsure;
      if (outcome == Outcome::unsure) return;
      if (outcome == Outcome::found) end = tracer_.path().back();
    }
  }
  const bool is_first =
      __atomic_fetch_or(&task_->progress[node], word_settled, __ATOMIC_SEQ_CST) == 0;
  if (is_first && outcome == Outcome::found)
    finds_->push_back({node, static_cast<int>(depth), end});
}

/// Whether a walk uses no die twice; unsure if it was merged on the way.
Tracer::Outcome BlockSearch::follow_back(std::size_t depth, std::size_t walk) const {
  std::array<Place, limits::word_letters> places;
  bool repeats = false;
  for (std::size_t count = 0;; --depth) {
    const Frontier& frontier = frontiers_[depth];
    const Place place = frontier.walks.places[walk];
    for (std::size_t i = 0; i < count; ++i) repeats |= places[i] == place;
    places[count++] = place;
    if (!frontier.has_sources) break;
    walk = frontier.walks.sources[walk];
  }
  if (repeats) return Tracer::Outcome::absent;
  return depth == 1 ? Tracer::Outcome::found : Tracer::Outcome::unsure;
}

}  // namespace boggle
