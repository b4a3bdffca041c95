// A bound is mostly far above any score, so brute force would miss one that is a little too low.

#include "proof/merger.hpp"
#include "proof/open_board.hpp"
#include "proof/tree_builder.hpp"

#include <boggle/builtin.hpp>

#include <gtest/gtest.h>

namespace boggle::proof {
namespace {

/// What merging all of these gives, for edges that lead to no pair.
Tree::Bound merged_bound(const Tree& tree, const std::vector<Tree::Edge>& edges) {
  Tree::Bound bound = 0;
  std::map<unsigned, std::vector<Tree::Edge>> by_slot;
  for (const Tree::Edge edge : edges) {
    const Tree::Node node = tree.nodes[edge];
    bound += node.points();
    for (Tree::Edge below = node.first; below < node.first + node.edges(); ++below)
      by_slot[tree.labels[below].slot()].push_back(below);
  }
  std::array<Tree::Bound, most_cells> best{};
  for (const auto& [slot, below] : by_slot)
    best[slot / 16] = std::max(best[slot / 16], merged_bound(tree, below));
  for (const Tree::Bound most : best) bound += most;
  return bound;
}

TEST(Merger, ReachesTheTargetOrTheBoundOfAWholeMerge) {
  const Dictionary words = builtin_dictionary().common_words();
  const OpenBoard board(
      read_letter_sets({.letters = "aeio lrst aeio / lnrt aeiu dnst / gmps aeo rst"}, words),
      words.alphabet(), {});
  const TileWords spelled(words, {}, Goal::points, board.tiles(), board.cells().size());
  Tree tree(1 << 20);
  const Tree::Edge root = TreeBuilder(spelled, tree).build(board.cells());
  ASSERT_EQ(tree.labels[root].bound(), merged_bound(tree, {root}));

  Merger merger(tree);
  Random random(1);
  const Tree::Node top = tree.nodes[root];
  for (int round = 0; round < 30; ++round) {
    const auto any_edge = [&] {
      return top.first + static_cast<Tree::Edge>(random.below(top.edges()));
    };
    std::vector<Tree::Edge> merged{any_edge()};
    Tree::Edge sum = merged[0];
    while (merged.size() < 4) {
      const Tree::Edge pair = tree.add(0, 3);
      tree.copy(sum, pair + 1);
      tree.copy(merged.emplace_back(any_edge()), pair + 2);
      sum = pair;
      tree.set(sum,
               Tree::Label::of(0, tree.labels[pair + 1].bound() + tree.labels[pair + 2].bound()),
               Tree::Node::pair(pair + 1));
      const Tree::Bound exact = merged_bound(tree, merged);
      const Tree::Bound target = exact + static_cast<Tree::Bound>(random.below(12)) - 4;
      merger.tighten(sum, target);
      ASSERT_GE(tree.labels[sum].bound(), exact);
      ASSERT_LE(tree.labels[sum].bound(), std::max(exact, target));
    }
  }
}

}  // namespace
}  // namespace boggle::proof
