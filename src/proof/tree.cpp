#include "proof/tree.hpp"

namespace boggle::proof {

Tree::Tree(std::size_t room)
    : labels(room + read_ahead), nodes(room), chunk_depths_(room / chunk_edges + 1) {}

void Tree::clear() {
  used_ = 0;
  arenas_ = {};
  free_chunks_.clear();
}

Tree::Edge Tree::add_lasting(std::size_t count) {
  if (used_ + count > nodes.size()) throw TooLarge();
  return (used_ += static_cast<Edge>(count)) - static_cast<Edge>(count);
}

void Tree::add_chunk(unsigned depth) {
  if (free_chunks_.empty()) {
    add_lasting((0 - used_) % chunk_edges);
    free_chunks_.push_back(add_lasting(chunk_edges));
  }
  Arena& arena = arenas_[depth];
  arena.next = arena.chunks.emplace_back(free_chunks_.back());
  arena.end = arena.next + chunk_edges;
  free_chunks_.pop_back();
  chunk_depths_[arena.next / chunk_edges] = static_cast<std::uint8_t>(depth);
}

void Tree::release(unsigned depth) {
  Arena& arena = arenas_[depth];
  free_chunks_.insert(free_chunks_.end(), arena.chunks.rbegin(), arena.chunks.rend());
  arena.chunks.clear();
  arena.next = arena.end = 0;
}

}  // namespace boggle::proof
