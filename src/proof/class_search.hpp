#pragma once

#include "proof/merger.hpp"
#include "proof/tree_builder.hpp"

#include <functional>

namespace boggle::proof {

/// Fixes the cells of a class one by one, and drops each choice whose bound is under the figure.
/// While the bound is far above it, the nodes that a board has reached are merged into one. Nearer
/// to it, only the bounds of their edges are added up.
class ClassSearch {
public:
  /// Returns the figure for the rest of the search, which may only rise.
  using Listener = std::function<std::int64_t(const Filling&)>;

  /// The words must outlive it. `check_time` is called often, and may throw.
  ClassSearch(const TileWords& words, std::size_t bytes, std::function<void()> check_time);

  /// Tells of each board that may be worth `figure` units. Throws `TooLarge`.
  void search(const BoardClass& cells, std::int64_t figure, const Listener& candidate);

private:
  /// Of the edges of all nodes that the fixed cells reach, by slot.
  struct Slots {
    alignas(64) std::array<Tree::Bound, 256> bounds;
    std::array<std::uint32_t, 256> last_edges;  ///< Places in `reached_`, or 0.
  };
  struct Reached {
    Tree::Edge edge;
    std::uint32_t before;  ///< The last one with its slot.
  };

  void fix_by_merging(Tree::Edge root, unsigned cell);
  void fix_by_adding(unsigned cell, const Slots& before, std::uint32_t last_edge,
                     Tree::Bound points, std::uint32_t reached_count);
  Tree::Node* follow(Tree::Edge edge, Tree::Node* out, Tree::Bound& points) const;
  std::span<const Tree::Label> labels_of(std::span<const Tree::Node> nodes) const;
  std::uint32_t link(std::span<const Tree::Node> nodes, std::span<const Tree::Label> labels,
                     Slots& slots, std::uint32_t reached_count) const;
  void report(unsigned cell, Filling& filling);
  void count_visit();
  unsigned digits_of(unsigned cell) const;

  Tree tree_;
  TreeBuilder builder_;
  Merger merger_{tree_};
  std::function<void()> check_time_;

  BoardClass cells_;
  Tree::Bound figure_ = 0;
  const Listener* candidate_ = nullptr;
  std::uint32_t visits_ = 0;

  std::array<unsigned, most_cells> digits_{};
  std::array<Slots, most_cells + 1> slots_{};  ///< By the number of fixed cells.
  Buffer<Reached> reached_;
  Buffer<Tree::Node> new_nodes_;
  Buffer<Tree::Label> new_labels_;
};

}  // namespace boggle::proof
