#pragma once

#include "proof/terms.hpp"
#include "proof/tree.hpp"

namespace boggle::proof {

/// Fills a tree with the terms of a class.
class TreeBuilder {
public:
  /// The words and the tree must outlive it.
  TreeBuilder(const TileWords& words, Tree& tree)
      : terms_(words, tree.nodes.size() * 2 / 5), tree_(tree), totals_(tree.nodes.size() / 4) {}

  /// Returns an edge to the root. Throws `TooLarge`.
  Tree::Edge build(const BoardClass& cells);

private:
  std::optional<Tree::Edge> build_from(unsigned cell, std::size_t group);
  std::optional<Tree::Edge> build_group(std::span<const Terms::Term> terms);
  void find_bounds(Tree::Edge root, Tree::Edge end);

  Terms terms_;
  Tree& tree_;
  Buffer<std::uint32_t> totals_;
};

}  // namespace boggle::proof
