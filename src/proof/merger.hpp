#pragma once

#include "proof/tree.hpp"

namespace boggle::proof {

/// Lowers the bounds of pairs. The halves of a pair each choose their own best tiles, and merged
/// into one node they must agree. Edges with the same slot then become pairs in turn. Only the best
/// edge of a cell counts, so most of those are never merged.
class Merger {
public:
  explicit Merger(Tree& tree) : tree_(tree) {}

  /// Works until the edge's bound is down to `target`. If it does not get there, the edge no longer
  /// leads to a pair. What is found is kept for all edges to the same pair. Throws `TooLarge`.
  void tighten(Tree::Edge edge, Tree::Bound target) {
    if (tree_.nodes[edge].is_pair() && tree_.labels[edge].bound() > target)
      tighten_pair(edge, target);
  }

private:
  void tighten_pair(Tree::Edge edge, Tree::Bound target);
  Tree::Node merge(Tree::Node a, Tree::Node b, unsigned depth);
  Tree::Bound tighten_edges(Tree::Node node, Tree::Bound target);

  Tree& tree_;
  std::array<std::uint8_t, 256> place_of_slot_{};
};

}  // namespace boggle::proof
