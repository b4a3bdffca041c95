#pragma once

#include "proof/board_class.hpp"
#include "proof/buffer.hpp"

namespace boggle::proof {

/// The trie of a class's terms, each read as its cells and digits in the order of the cells.
///
/// A board follows at most one of a node's edges for each cell. So the node's points, and the best
/// edge of each cell, add up to a bound on what any board gains from the terms below it. The
/// label of the edge to the node never has less than that sum.
class Tree {
public:
  /// A place in `labels` and `nodes`.
  using Edge = std::uint32_t;
  using Bound = std::int32_t;
  static constexpr Bound highest_bound = (1 << 23) - 1;

  struct Label {
    std::uint32_t bits;

    static Label of(unsigned slot, Bound bound) {
      return {static_cast<std::uint32_t>(bound) << 8 | slot};
    }
    /// 16 × cell + digit.
    unsigned slot() const { return bits & 255; }
    unsigned cell() const { return slot() / 16; }
    Bound bound() const { return static_cast<Bound>(bits >> 8); }
  };

  /// What an edge leads to.
  struct Node {
    Edge first;
    std::uint32_t bits;

    static Node of(Edge first, unsigned edges, Bound points) {
      return {first, static_cast<std::uint32_t>(points) << 8 | edges};
    }
    /// The sum of the edges `first` and `first + 1`, whose slots mean nothing.
    static Node pair(Edge first) { return of(first, 255, 0); }

    bool is_pair() const { return edges() == 255; }
    unsigned edges() const { return bits & 255; }
    Bound points() const { return static_cast<Bound>(bits >> 8); }
  };

  /// So many edges may be read from any edge on.
  static constexpr unsigned read_ahead = 16;

  explicit Tree(std::size_t room);

  void clear();
  /// Edges that last until `clear`. They come before all others. Throws `TooLarge`.
  Edge add_lasting(std::size_t count);

  /// Edges that last until their depth is released. Throws `TooLarge`.
  Edge add(unsigned depth, unsigned count) {
    Arena& arena = arenas_[depth];
    if (arena.next + count > arena.end) [[unlikely]]
      add_chunk(depth);
    return (arena.next += count) - count;
  }
  /// Takes back those of the last `add` from `end` on.
  void trim(unsigned depth, Edge end) { arenas_[depth].next = end; }
  unsigned depth_of(Edge edge) const { return chunk_depths_[edge / chunk_edges]; }
  void release(unsigned depth);

  void set(Edge edge, Label label, Node node) const {
    labels[edge] = label;
    nodes[edge] = node;
  }
  void copy(Edge from, Edge to) const { set(to, labels[from], nodes[from]); }

  // They are apart because the search reads several labels for each node that it visits.
  const Buffer<Label> labels;
  const Buffer<Node> nodes;

private:
  static constexpr Edge chunk_edges = 2048;
  struct Arena {
    Edge next = 0;
    Edge end = 0;
    std::vector<Edge> chunks;
  };

  void add_chunk(unsigned depth);

  Edge used_ = 0;
  std::array<Arena, most_cells + 1> arenas_;
  std::vector<Edge> free_chunks_;
  std::vector<std::uint8_t> chunk_depths_;
};

}  // namespace boggle::proof
