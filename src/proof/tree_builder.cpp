#include "proof/tree_builder.hpp"

#include <algorithm>
#include <utility>

namespace boggle::proof {
namespace {

constexpr std::uint64_t each_nibble = 0x1111111111111111;

struct Branch {
  std::uint64_t digits;
  std::uint64_t shared_cells;
  std::uint64_t added_cells;
  bool is_other_digit;  ///< Of a cell that the last term has too.
  std::uint8_t worth;
};

/// With the first cell in the lowest four bits, where it is quickest to find.
std::uint64_t digits_of(Terms::Term term) {
  constexpr std::uint64_t low_nibbles = 0x000f0f0f0f0f0f0f;  // It leaves out the worth.
  term = __builtin_bswap64(term);
  return (term & low_nibbles) << 4 | (term >> 4 & low_nibbles);
}

/// The low bit of each digit that is not 0.
std::uint64_t used_cells(std::uint64_t digits) {
  digits |= digits >> 1;
  return (digits | digits >> 2) & each_nibble;
}

unsigned cell_count(std::uint64_t cells) {
  return static_cast<unsigned>(cells * each_nibble >> 60);
}

/// Calls `visit` with each term, and how it leaves the path of the one before.
template <class Visit>
void for_each_branch(std::span<const Terms::Term> terms, const Visit& visit) {
  for (std::uint64_t last = 0; const Terms::Term term : terms) {
    const std::uint64_t digits = digits_of(term);
    const std::uint64_t cells = used_cells(digits);
    const std::uint64_t differing = used_cells(digits ^ last);
    const std::uint64_t first_added = differing & (0 - differing);
    visit(Branch{digits, cells & (first_added - 1), cells & (0 - first_added),
                 (last & 15 * first_added) != 0, static_cast<std::uint8_t>(term)});
    last = digits;
  }
}

}  // namespace

Tree::Edge TreeBuilder::build(const BoardClass& cells) {
  tree_.clear();
  terms_.list(cells);
  const Tree::Edge empty = tree_.add_lasting(1);
  tree_.set(empty, {}, {});
  return build_from(0, 0).value_or(empty);
}

/// For the groups that begin with these digits. Nothing if they have no term.
std::optional<Tree::Edge> TreeBuilder::build_from(unsigned cell, std::size_t group) {
  if (cell == Terms::grouped_cells) return build_group(terms_.sorted(group));
  std::array<std::optional<Tree::Edge>, last_digit + 1> by_digit;
  for (unsigned digit = 0; digit <= last_digit; ++digit)
    by_digit[digit] = build_from(cell + 1, group << 4 | digit);
  const std::optional<Tree::Edge> without = std::exchange(by_digit[0], std::nullopt);
  const auto added = static_cast<unsigned>(
      std::ranges::count_if(by_digit, [](auto edge) { return edge.has_value(); }));
  if (added == 0) return without;

  const Tree::Node others = without ? tree_.nodes[*without] : Tree::Node{};
  const Tree::Edge root = tree_.add_lasting(1 + others.edges() + added);
  Tree::Edge next = root + 1;
  for (unsigned edge = 0; edge < others.edges(); ++edge) tree_.copy(others.first + edge, next++);
  Tree::Bound best = 0;
  for (unsigned digit = 1; const std::optional<Tree::Edge> edge : std::span(by_digit).subspan(1)) {
    if (edge) {
      const Tree::Bound bound = tree_.labels[*edge].bound();
      tree_.set(next++, Tree::Label::of(16 * cell + digit, bound), tree_.nodes[*edge]);
      best = std::max(best, bound);
    }
    ++digit;
  }
  const Tree::Bound bound = best + (without ? tree_.labels[*without].bound() : 0);
  if (bound > Tree::highest_bound) throw TooLarge();
  tree_.set(root, Tree::Label::of(0, bound),
            Tree::Node::of(root + 1, others.edges() + added, others.points()));
  return root;
}

/// Lays the trie out breadth first. Sorted terms fill each level in order, and a node's edges end
/// where those of the next begin.
std::optional<Tree::Edge> TreeBuilder::build_group(std::span<const Terms::Term> terms) {
  if (terms.empty()) return std::nullopt;
  // A term adds an edge to each level from where it leaves the last term down to its own end.
  std::array<std::uint32_t, most_cells> next{};
  std::array<std::uint32_t, most_cells> ended{};
  for_each_branch(terms, [&](const Branch& branch) {
    ++next[cell_count(branch.shared_cells) + 1];
    ++ended[cell_count(branch.shared_cells | branch.added_cells) + 1];
  });
  std::uint32_t size = 1;
  for (std::uint32_t level = 1, width = 0; level < most_cells; ++level, size += width)
    width += std::exchange(next[level], size) - ended[level];
  if (size >= totals_.size()) throw TooLarge();
  const Tree::Edge root = tree_.add_lasting(size);
  for (std::uint32_t& place : next) place += root;

  // Until the bounds are found, a bound of 1 marks an edge of the same node and cell as the last,
  // and a node's bits are its points.
  Tree::Label* const labels = tree_.labels.data();
  Tree::Node* const nodes = tree_.nodes.data();
  Tree::Edge edge = root;
  tree_.set(root, {}, {root + 1, 0});
  for_each_branch(terms, [&](const Branch& branch) {
    Tree::Edge* level = &next[cell_count(branch.shared_cells) + 1];
    Tree::Bound mark = branch.is_other_digit;
    for_each_bit(branch.added_cells, [&](unsigned shift) {
      const Tree::Edge first = level[1];
      edge = (*level++)++;
      const unsigned slot = 16 * Terms::grouped_cells + 4 * shift + (branch.digits >> shift & 15);
      labels[edge] = Tree::Label::of(slot, std::exchange(mark, 0));
      nodes[edge] = {first, 0};
    });
    nodes[edge].bits += branch.worth;
  });
  find_bounds(root, root + size);
  return root;
}

/// Going backwards, an edge adds to a running total what it has over the best of its cell so far.
/// A node's edges are then worth the difference of two totals.
void TreeBuilder::find_bounds(Tree::Edge root, Tree::Edge end) {
  Tree::Label* const labels = tree_.labels.data();
  Tree::Node* const nodes = tree_.nodes.data();
  std::uint32_t* const totals = totals_.data();
  std::uint32_t total = totals[end - root] = 0;
  std::uint32_t best = 0;
  std::uint32_t all_bounds = 0;
  for (Tree::Edge edge = end; edge-- > root;) {
    const auto [first, points] = nodes[edge];
    const Tree::Label label = labels[edge];
    const std::uint32_t bound = points + totals[first - root] - totals[end - root];
    labels[edge] = Tree::Label::of(label.slot(), static_cast<Tree::Bound>(bound));
    nodes[edge] = Tree::Node::of(first, end - first, static_cast<Tree::Bound>(points));
    end = first;
    all_bounds |= bound;
    const std::uint32_t better = std::max(best, bound);
    totals[edge - root] = total += better - best;
    best = better & static_cast<std::uint32_t>(-label.bound());
  }
  if (all_bounds > Tree::highest_bound) throw TooLarge();
}

}  // namespace boggle::proof
