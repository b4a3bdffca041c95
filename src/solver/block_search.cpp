#include "solver/block_search.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>

namespace boggle {
namespace {

constexpr Code no_letter = CodedTile::any_letter + 1;
constexpr std::uint64_t each_byte = 0x0101010101010101;
constexpr std::uint64_t top_bits = 0x80 * each_byte;

/// Frontiers are scanned eight places at a time: 64 neighbours, and so 64 bits.
constexpr std::size_t group = 8;

// The bits of a node's byte of progress.
constexpr std::uint8_t word_settled = 1;
constexpr std::uint8_t all_settled = 2;

/// The top bit of each byte that is `code`. All bytes are below 0x80, so no borrow crosses them.
std::uint64_t bytes_equal(std::uint64_t bytes, Code code) {
  return (top_bits - (bytes ^ code * each_byte)) & top_bits;
}

template <class Item>
void make_room(std::vector<Item>& items, std::size_t size) {
  if (items.size() < size) items.resize(size + size / 4);
}

}  // namespace

bool BlockSearch::search(const Task& task, Block block, std::vector<Find>& finds) {
  task_ = &task;
  finds_ = &finds;
  is_late_ = task.deadline.has_passed();
  if (is_late_) return false;
  tracer_.use(task.board, task.rules.diagonals, task.deadline);
  make_room(frontiers_, static_cast<std::size_t>(task.trie.longest_word) + 1);
  copy_block(block);
  list_starts(block);

  for (LetterSet letters = open_letters(Trie::root); letters != 0 && !is_late_;) {
    const auto letter = static_cast<Code>(take_lowest(letters));
    const std::vector<Place>& plain = starts_[letter];
    const std::vector<Place>& wild = starts_[CodedTile::any_letter];
    make_room(arrivals_, plain.size() + wild.size());
    std::ranges::copy(wild, std::ranges::copy(plain, arrivals_.begin()).out);
    descend(Trie::root, 0, letter, plain.size() + wild.size());
  }
  return !is_late_;
}

void BlockSearch::copy_block(Block block) {
  const Board& board = task_->board;
  const int margin = task_->trie.longest_word - 1;
  const Cell first{std::max(block.corner.row - margin, 0), std::max(block.corner.col - margin, 0)};
  const Size size{std::min(block.corner.row + block.size.rows + margin, board.rows()) - first.row,
                  std::min(block.corner.col + block.size.cols + margin, board.cols()) - first.col};
  origin_ = {first.row - 1, first.col - 1};
  stride_ = static_cast<std::size_t>(size.cols) + 2;
  // Rows of three neighbours are read as four bytes, hence one more.
  grid_.assign(static_cast<std::size_t>(size.rows + 2) * stride_ + 1, no_letter);
  make_room(met_, grid_.size());

  const auto down = static_cast<Place>(stride_);
  offsets_ = {0 - down - 1, 0 - down, 1 - down, 0 - 1U, 1, down - 1, down, down + 1};

  std::array<Code, 256> code_of{};
  std::array<bool, 256> is_shown{};
  for (std::size_t i = 0; i < board.tiles().size(); ++i) {
    const CodedTile& tile = task_->tiles[static_cast<Tile>(i)];
    code_of[i] = tile.length == 0 ? no_letter : tile.codes[0];
  }
  for (int row = 0; row < size.rows; ++row) {
    Code* to = &grid_[static_cast<std::size_t>(row + 1) * stride_ + 1];
    for (const Tile tile : board.cells().subspan(board.index({first.row + row, first.col}),
                                                 static_cast<std::size_t>(size.cols))) {
      *to++ = code_of[tile];
      is_shown[tile] = true;
    }
  }
  has_wildcards_ = is_shown[TileSet::wildcard];
  long_tile_letters_ = 0;
  for (std::size_t i = 0; i < board.tiles().size(); ++i)
    if (is_shown[i] && task_->tiles[static_cast<Tile>(i)].length > 1)
      long_tile_letters_ |= LetterSet{1} << code_of[i];
}

void BlockSearch::list_starts(Block block) {
  for (std::vector<Place>& places : starts_) places.clear();
  for (int row = block.corner.row; row < block.corner.row + block.size.rows; ++row) {
    auto place = static_cast<Place>(static_cast<std::size_t>(row - origin_.row) * stride_) +
                 static_cast<Place>(block.corner.col - origin_.col);
    for (int col = 0; col < block.size.cols; ++col, ++place) starts_[grid_[place]].push_back(place);
  }
}

Cell BlockSearch::cell_at(Place place) const {
  return {origin_.row + static_cast<int>(place / stride_),
          origin_.col + static_cast<int>(place % stride_)};
}

const CodedTile& BlockSearch::tile_at(Place place) const {
  return task_->tiles[task_->board.tile(cell_at(place))];
}

LetterSet BlockSearch::open_letters(NodeId node) const {
  LetterSet open = 0;
  for (LetterSet letters = task_->trie.letters(node); letters != 0;) {
    const unsigned letter = take_lowest(letters);
    const std::atomic_ref progress(task_->progress[task_->trie.child(node, letter)]);
    open |= LetterSet{progress.load(std::memory_order_relaxed) < all_settled} << letter;
  }
  return open;
}

/// Visits a child of `node`, given the places in `arrivals_` whose tiles start with its letter.
void BlockSearch::descend(NodeId node, std::size_t depth, Code letter, std::size_t arrivals) {
  const Frontier& from = frontiers_[depth];
  Frontier& to = frontiers_[depth + 1];
  to.in_tiles.clear();
  if ((long_tile_letters_ >> letter & 1) != 0 || !from.in_tiles.empty())
    enter_long_tiles(from, letter, arrivals, to);
  if (arrivals == 0 && to.in_tiles.empty()) return;
  // Repeats do no harm until they multiply.
  if (depth > 0 && arrivals > std::min(from.size + from.size / 4 + group, grid_.size()))
    arrivals = drop_repeats(arrivals);

  to.size = arrivals;
  make_room(to.places, arrivals + group);
  make_room(to.neighbours, arrivals + group);
  const Code* const grid = grid_.data();
  const std::size_t stride = stride_;
  constexpr std::uint64_t corners = 0xff00ff0000ff00ff;
  const std::uint64_t kept = task_->rules.diagonals ? ~std::uint64_t{0} : ~corners;
  const Place* const arrived = arrivals_.data();
  Place* const places = to.places.data();
  std::uint64_t* const neighbours = to.neighbours.data();
  for (std::size_t i = 0; i < arrivals; ++i) {
    const Place place = places[i] = arrived[i];
    const auto three_from = [](const Code* first) {
      std::uint32_t four = 0;
      std::memcpy(&four, first, sizeof four);
      return std::uint64_t{four & 0xffffff};
    };
    const Code* const cell = grid + place;
    const std::uint64_t around = three_from(cell - stride - 1) | std::uint64_t{cell[-1]} << 24 |
                                 std::uint64_t{cell[1]} << 32 | three_from(cell + stride - 1) << 40;
    neighbours[i] = (around & kept) | (no_letter * each_byte & ~kept);
  }
  std::fill_n(neighbours + arrivals, group, no_letter * each_byte);

  prefix_[depth] = task_->trie.alphabet.symbol(letter);
  visit(task_->trie.child(node, letter), depth + 1);
}

void BlockSearch::visit(NodeId node, std::size_t depth) {
  const Frontier& frontier = frontiers_[depth];
  constexpr std::size_t work_between_checks = 1 << 16;
  if (work_ += frontier.size + 16; work_ > work_between_checks) {
    work_ = 0;
    is_late_ = is_late_ || task_->deadline.has_passed();
  }
  if (is_late_) return;

  const std::atomic_ref progress(task_->progress[node]);
  const auto has_open_word = [&] {
    return task_->trie.nodes[node].is_word() && progress.load(std::memory_order_relaxed) == 0;
  };
  if (has_open_word()) settle_word(node, depth);

  bool is_done = !has_open_word();
  for (LetterSet letters = open_letters(node); letters != 0;) {
    const auto letter = static_cast<Code>(take_lowest(letters));
    descend(node, depth, letter, find_arrivals(frontier, letter));
    const std::atomic_ref child(task_->progress[task_->trie.child(node, letter)]);
    is_done = is_done && child.load(std::memory_order_relaxed) >= all_settled;
  }
  if (is_done) progress.store(word_settled | all_settled, std::memory_order_relaxed);
}

void BlockSearch::settle_word(NodeId node, std::size_t depth) {
  using Outcome = Tracer::Outcome;
  const Frontier& frontier = frontiers_[depth];
  const std::u32string_view word(prefix_.data(), depth);
  Outcome outcome = Outcome::absent;
  if (task_->rules.is_long_enough(static_cast<int>(depth))) {
    for (std::size_t i = 0; i < frontier.size && outcome == Outcome::absent; ++i) {
      outcome = tracer_.quickly(word, cell_at(frontier.places[i]));
      // Many near misses are as good a reason to be thorough as one long search.
      constexpr std::size_t most_misses = 1024;
      if (i == most_misses && outcome == Outcome::absent) outcome = Outcome::unsure;
    }
    if (outcome == Outcome::absent) return;  // Another block may have it.
    if (outcome == Outcome::unsure) outcome = tracer_.thoroughly(word);
    is_late_ = is_late_ || outcome == Outcome::unsure;
    if (outcome == Outcome::unsure) return;
  }
  const bool is_first = std::atomic_ref(task_->progress[node]).fetch_or(word_settled) == 0;
  if (is_first && outcome == Outcome::found) finds_->push_back({node, tracer_.path().back()});
}

/// Fills `arrivals_` with the frontier's neighbours that show `letter`.
std::size_t BlockSearch::find_arrivals(const Frontier& from, Code letter) {
  make_room(arrivals_, 8 * (from.size + group) + from.in_tiles.size());
  Place* const arrivals = arrivals_.data();
  const std::array<Place, 8> offsets = offsets_;
  const bool has_wildcards = has_wildcards_;
  std::size_t count = 0;
  for (std::size_t first = 0; first < from.size; first += group) {
    const std::uint64_t* const neighbours = &from.neighbours[first];
    const Place* const places = &from.places[first];
    // Bit 8 * way + i is for place i.
    std::uint64_t matches = 0;
    for (std::size_t i = 0; i < group; ++i) matches |= bytes_equal(neighbours[i], letter) >> (7 - i);
    if (has_wildcards)
      for (std::size_t i = 0; i < group; ++i)
        matches |= bytes_equal(neighbours[i], CodedTile::any_letter) >> (7 - i);

    // Four at a time, wanted or not, so that the loop nearly always runs once.
    do {
      std::array<Place, 4> four{};
      std::size_t wanted = 0;
      for (Place& place : four) {
        const auto bit = static_cast<unsigned>(std::countr_zero(matches | std::uint64_t{1} << 63));
        place = places[bit % 8] + offsets[bit / 8];
        wanted += matches != 0 ? 1 : 0;
        matches &= matches - 1;
      }
      std::ranges::copy(four, arrivals + count);
      count += wanted;
    } while (matches != 0);
  }
  return count;
}

std::size_t BlockSearch::drop_repeats(std::size_t arrivals) {
  std::size_t kept = 0;
  for (const Place place : std::span(arrivals_).first(arrivals)) {
    arrivals_[kept] = place;
    kept += std::exchange(met_[place], 1) == 0 ? 1U : 0U;
  }
  for (const Place place : std::span(arrivals_).first(kept)) met_[place] = 0;
  return kept;
}

/// Holds back the arrivals on tiles of several letters, and lets through the walks that finish one.
void BlockSearch::enter_long_tiles(const Frontier& from, Code letter, std::size_t& arrivals,
                                   Frontier& to) {
  if ((long_tile_letters_ >> letter & 1) != 0) {
    const auto all = std::span(arrivals_).first(drop_repeats(arrivals));
    arrivals = 0;
    for (const Place place : all) {
      if (tile_at(place).length > 1)
        to.in_tiles.push_back({place, 1});
      else
        arrivals_[arrivals++] = place;
    }
  }
  for (const auto [place, letters_read] : from.in_tiles) {
    const CodedTile& tile = tile_at(place);
    if (tile.codes[letters_read] != letter) continue;
    if (letters_read + 1 < tile.length)
      to.in_tiles.push_back({place, letters_read + 1});
    else
      arrivals_[arrivals++] = place;
  }
}

}  // namespace boggle
