#include "proof/merger.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace boggle::proof {
namespace {

using Edge = Tree::Edge;
using Bound = Tree::Bound;
using Label = Tree::Label;
using Node = Tree::Node;

// Once a pair is merged, its first half is the whole, and its second is one of these empty nodes.
constexpr Node may_tighten{1, 0};
constexpr Node is_tight{0, 0};

}  // namespace

void Merger::tighten_pair(Edge edge, Bound target) {
  const Edge a = tree_.nodes[edge].first;
  const Edge b = a + 1;
  const auto bound_of = [&](Edge half) { return tree_.labels[half].bound(); };
  const auto set_bound = [&](Bound bound) {
    tree_.labels[edge] = Label::of(tree_.labels[edge].slot(), bound);
  };
  if (bound_of(b) != 0) {
    tighten(a, target - bound_of(b));
    tighten(b, target - bound_of(a));
    const Bound sum = bound_of(a) + bound_of(b);
    if (sum <= target) {
      set_bound(sum);
      return;
    }
    Node larger = tree_.nodes[a];
    Node smaller = tree_.nodes[b];
    if (larger.edges() < smaller.edges()) std::swap(larger, smaller);
    const bool is_leaf = smaller.edges() == 0;
    tree_.set(a, Label::of(0, sum),
              is_leaf ? Node::of(larger.first, larger.edges(), larger.points() + smaller.points())
                      : merge(larger, smaller, tree_.depth_of(a)));
    tree_.set(b, {}, is_leaf ? is_tight : may_tighten);
  }
  if (tree_.nodes[b].first != is_tight.first && bound_of(a) > target) {
    tree_.labels[a] = Label::of(0, tighten_edges(tree_.nodes[a], target));
    if (bound_of(a) > target) tree_.nodes[b] = is_tight;
  }
  set_bound(bound_of(a));
  if (tree_.nodes[b].first == is_tight.first) tree_.nodes[edge] = tree_.nodes[a];
}

/// `a` has at least as many edges as `b`, which has some.
Node Merger::merge(Node a, Node b, unsigned depth) {
  const Bound points = a.points() + b.points();
  Label* const labels = tree_.labels.data();
  Node* const nodes = tree_.nodes.data();
  const Edge first = tree_.add(depth, a.edges() + 2 * b.edges());
  for (unsigned place = 0; place < a.edges(); ++place) {
    const Label label = labels[first + place] = labels[a.first + place];
    nodes[first + place] = nodes[a.first + place];
    place_of_slot_[label.slot()] = static_cast<std::uint8_t>(place);
  }

  std::array<Edge, 256> shared;
  unsigned shared_count = 0;
  Edge end = first + a.edges();
  for (Edge edge = b.first; edge < b.first + b.edges(); ++edge) {
    const Label label = labels[end] = labels[edge];
    nodes[end] = nodes[edge];
    // The table is never cleared, so a place holds only if that edge has the slot.
    const unsigned place = std::min<unsigned>(place_of_slot_[label.slot()], a.edges() - 1);
    const auto is_shared = unsigned{labels[a.first + place].slot() == label.slot()};
    shared[shared_count] = edge;
    shared_count += is_shared;
    end += 1 - is_shared;
  }

  const Node merged = Node::of(first, end - first, points);
  for (unsigned index = 0; index < shared_count; ++index, end += 2) {
    const Edge other = shared[index];
    const Edge edge = first + place_of_slot_[labels[other].slot()];
    const Label x = labels[end] = labels[edge];
    const Label y = labels[end + 1] = labels[other];
    nodes[end] = nodes[edge];
    nodes[end + 1] = nodes[other];
    labels[edge] = Label::of(x.slot(), x.bound() + y.bound());
    nodes[edge] = Node::pair(end);
  }
  tree_.trim(depth, end);
  return merged;
}

/// Returns the node's bound.
Bound Merger::tighten_edges(Node node, Bound target) {
  const Label* const labels = &tree_.labels[node.first];
  const Node* const nodes = &tree_.nodes[node.first];
  // For each cell: its best edge, as 256 × bound + place, and the best bound that will not change.
  std::array<std::uint32_t, most_cells> tops{};
  std::array<Bound, most_cells> settled{};
  std::array<std::uint8_t, 256> pairs;
  unsigned pair_count = 0;
  for (unsigned place = 0; place < node.edges(); ++place) {
    const Label label = labels[place];
    const auto may_fall = Bound{nodes[place].is_pair()};
    tops[label.cell()] = std::max(tops[label.cell()], Label::of(place, label.bound()).bits);
    settled[label.cell()] = std::max(settled[label.cell()], label.bound() & (may_fall - 1));
    pairs[pair_count] = static_cast<std::uint8_t>(place);
    pair_count += static_cast<unsigned>(may_fall);
  }
  Bound total = node.points();
  unsigned open_cells = 0;
  for (unsigned cell = 0; cell < most_cells; ++cell) {
    total += Label{tops[cell]}.bound();
    open_cells |= unsigned{Label{tops[cell]}.bound() > settled[cell]} << cell;
  }
  if (open_cells == 0 || total <= target) return total;

  constexpr std::uint8_t none = UINT8_MAX;
  std::array<std::uint8_t, most_cells> last_pair;
  std::array<std::uint8_t, 256> pair_before;
  last_pair.fill(none);
  for (const std::uint8_t place : std::span(pairs).first(pair_count))
    pair_before[place] = std::exchange(last_pair[labels[place].cell()], place);

  for (; open_cells != 0 && total > target; open_cells &= open_cells - 1) {
    const auto cell = static_cast<std::size_t>(std::countr_zero(open_cells));
    const Label top{tops[cell]};
    const Bound enough = top.bound() - (total - target);
    Bound best = settled[cell];
    const auto weigh = [&](unsigned place) {
      if (labels[place].bound() > std::max(enough, best))
        tighten(node.first + place, std::max(enough, best));
      best = std::max(best, labels[place].bound());
    };
    weigh(top.slot());
    for (unsigned place = last_pair[cell]; place != none; place = pair_before[place]) weigh(place);
    total += best - top.bound();
  }
  return total;
}

}  // namespace boggle::proof
