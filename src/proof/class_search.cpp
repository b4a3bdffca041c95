#include "proof/class_search.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace boggle::proof {
namespace {

/// An edge's 12 bytes, and its share of the terms and the rest.
constexpr std::size_t bytes_per_edge = 19;

/// The last cells have too few terms left to repay a merge.
constexpr std::size_t cells_never_merged = 8;

/// A board reaches at most one node for each set of its cells, and these have at most so many
/// edges.
constexpr std::size_t most_nodes = std::size_t{1} << most_cells;
constexpr std::size_t most_edges = most_nodes * last_digit + 2 * std::size_t{Tree::read_ahead};

}  // namespace

ClassSearch::ClassSearch(const TileWords& words, std::size_t bytes,
                         std::function<void()> check_time)
    : tree_(bytes / bytes_per_edge),
      builder_(words, tree_),
      check_time_(std::move(check_time)),
      reached_(most_edges),
      new_nodes_(most_nodes),
      new_labels_(most_edges) {}

void ClassSearch::search(const BoardClass& cells, std::int64_t figure, const Listener& candidate) {
  check_time_();
  const Tree::Edge root = builder_.build(cells);
  if (tree_.labels[root].bound() < figure) return;
  cells_ = cells;
  figure_ = static_cast<Tree::Bound>(figure);
  candidate_ = &candidate;
  fix_by_merging(root, 0);
}

void ClassSearch::count_visit() {
  if (++visits_ % 1024 == 0) check_time_();
}

unsigned ClassSearch::digits_of(unsigned cell) const {
  return std::min(static_cast<unsigned>(std::popcount(cells_[cell].tiles)), last_digit);
}

void ClassSearch::fix_by_merging(Tree::Edge root, unsigned cell) {
  check_time_();
  if (tree_.labels[root].bound() < 2 * figure_ || cells_.size() - cell <= cells_never_merged) {
    static constexpr Slots empty{};
    reached_[1] = {root, 0};
    fix_by_adding(cell, empty, 1, 0, 2);
    return;
  }

  const Tree::Node node = tree_.nodes[root];
  std::array<std::optional<Tree::Edge>, last_digit + 1> by_digit;
  Tree::Bound best = 0;
  const Tree::Edge first = tree_.add(cell, node.edges());
  Tree::Edge end = first;
  for (Tree::Edge edge = node.first; edge < node.first + node.edges(); ++edge) {
    if (const Tree::Label label = tree_.labels[edge]; label.cell() == cell) {
      by_digit[label.slot() % 16] = edge;
      best = std::max(best, label.bound());
    } else {
      tree_.copy(edge, end++);
    }
  }
  const Tree::Bound others = tree_.labels[root].bound() - best;

  for (unsigned digit = 1; digit <= digits_of(cell); ++digit) {
    tree_.release(cell + 1);
    const Tree::Edge next = tree_.add(cell + 1, 3);
    tree_.set(next, Tree::Label::of(0, others), Tree::Node::of(first, end - first, node.points()));
    if (const std::optional<Tree::Edge> edge = by_digit[digit]) {
      tree_.copy(next, next + 1);
      tree_.copy(*edge, next + 2);
      tree_.set(next, Tree::Label::of(0, others + tree_.labels[*edge].bound()),
                Tree::Node::pair(next + 1));
      merger_.tighten(next, figure_ - 1);
    }
    digits_[cell] = digit;
    if (tree_.labels[next].bound() >= figure_) fix_by_merging(next, cell + 1);
  }
}

/// Writes the nodes that an edge leads to, if they have edges. A pair is both of its halves.
inline Tree::Node* ClassSearch::follow(Tree::Edge edge, Tree::Node* out,
                                       Tree::Bound& points) const {
  Tree::Node node = tree_.nodes[edge];
  for (; node.is_pair(); node = tree_.nodes[node.first]) out = follow(node.first + 1, out, points);
  __builtin_prefetch(tree_.labels.data() + node.first);
  points += node.points();
  *out = node;
  return out + static_cast<int>(node.edges() != 0);
}

/// Copying more than is needed saves a wrong guess at the end of each node.
inline std::span<const Tree::Label> ClassSearch::labels_of(
    std::span<const Tree::Node> nodes) const {
  Tree::Label* end = new_labels_.data();
  const Tree::Label* const labels = tree_.labels.data();
  for (const Tree::Node node : nodes) {
    unsigned done = 0;
    do {
      std::memcpy(end + done, labels + node.first + done, Tree::read_ahead * sizeof(Tree::Label));
    } while ((done += Tree::read_ahead) < node.edges());
    end += node.edges();
  }
  return {new_labels_.data(), end};
}

/// Adds the nodes' edges to the lists of their slots, and returns the new `reached_count`.
inline std::uint32_t ClassSearch::link(std::span<const Tree::Node> nodes,
                                       std::span<const Tree::Label> labels, Slots& slots,
                                       std::uint32_t reached_count) const {
  Reached* const reached = reached_.data();
  for (Reached* next = reached + reached_count; const Tree::Node node : nodes) {
    unsigned done = 0;
    do {
      for (unsigned edge = 0; edge < Tree::read_ahead; ++edge)
        (next + done)[edge] = {node.first + done + edge, 0};
    } while ((done += Tree::read_ahead) < node.edges());
    next += node.edges();
  }
#pragma GCC unroll 4
  for (const Tree::Label label : labels) {
    reached[reached_count].before = std::exchange(slots.last_edges[label.slot()], reached_count);
    ++reached_count;
  }
  return reached_count;
}

/// The cell before this one has just been fixed, to the slot whose edges end in `last_edge`.
void ClassSearch::fix_by_adding(unsigned cell, const Slots& before, std::uint32_t last_edge,
                                Tree::Bound points, std::uint32_t reached_count) {
  count_visit();
  Tree::Node* end = new_nodes_.data();
  for (std::uint32_t place = last_edge; place != 0; place = reached_[place].before)
    end = follow(reached_[place].edge, end, points);
  const std::span<const Tree::Node> nodes(new_nodes_.data(), end);
  if (cell == cells_.size()) {
    if (Filling filling{}; points >= figure_) report(0, filling);
    return;
  }

  Slots& slots = slots_[cell];
  const std::size_t first_slot = 16 * std::size_t{cell};
  const std::size_t slot_count = 16 * cells_.size() - first_slot;
  std::copy_n(&before.bounds[first_slot], slot_count, &slots.bounds[first_slot]);
  const std::span<const Tree::Label> labels = labels_of(nodes);
#pragma GCC unroll 4
  for (const Tree::Label label : labels) slots.bounds[label.slot()] += label.bound();
  Tree::Bound needed = figure_ - points;
  for (std::size_t slot = first_slot + 16; slot < first_slot + slot_count; slot += 16) {
    Tree::Bound best = 0;
#pragma GCC unroll 1
    for (const Tree::Bound bound : std::span(&slots.bounds[slot], 16)) best = std::max(best, bound);
    needed -= best;
  }
  unsigned live = 0;
  for (unsigned digit = 1; digit <= last_digit; ++digit)
    live |= unsigned{slots.bounds[first_slot + digit] >= needed} << digit;
  live &= (2U << digits_of(cell)) - 1;
  if (live == 0) return;

  std::copy_n(&before.last_edges[first_slot], slot_count, &slots.last_edges[first_slot]);
  reached_count = link(nodes, labels, slots, reached_count);
  for_each_bit(live, [&](unsigned digit) {
    digits_[cell] = digit;
    fix_by_adding(cell + 1, slots, slots.last_edges[first_slot + digit], points, reached_count);
  });
}

/// Each board with the digits that are fixed.
void ClassSearch::report(unsigned cell, Filling& filling) {
  if (cell == cells_.size()) {
    count_visit();
    figure_ = static_cast<Tree::Bound>(
        std::min<std::int64_t>((*candidate_)(filling), Tree::highest_bound));
    return;
  }
  unsigned rank = 0;
  for_each_bit(cells_[cell].tiles, [&](unsigned tile) {
    if (std::min(++rank, last_digit) != digits_[cell]) return;
    filling[cell] = static_cast<std::uint8_t>(tile);
    report(cell + 1, filling);
  });
}

}  // namespace boggle::proof
