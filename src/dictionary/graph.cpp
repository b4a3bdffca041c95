#include "dictionary/graph.hpp"

#include <utility>

namespace boggle {

WordGraph GraphArrays::as_graph() && {
  const auto kept = std::make_shared<GraphArrays>(std::move(*this));
  return {kept->rarities, kept->first_edges, kept->labels, kept->targets, kept};
}

bool GraphWriter::is_state(StateId state, std::span<const Edge> edges, std::uint8_t rarity) const {
  std::uint32_t at = arrays_.first_edges[state];
  if (arrays_.first_edges[state + 1] - at != edges.size()) return false;
  unsigned differences = arrays_.rarities[state] ^ rarity;
  for (const auto [label, target] : edges) {
    differences |= (arrays_.labels[at] ^ label) | (arrays_.targets[at] ^ target);
    ++at;
  }
  return differences == 0;
}

StateId GraphWriter::add_state(std::size_t first, std::uint8_t rarity) {
  const std::span edges = std::span(waiting_).subspan(first);
  if (edges.empty() && rarity == 0) return WordGraph::nowhere;
  constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
  std::uint64_t mixed = rarity * odd;
  for (const auto [label, target] : edges)
    mixed = (std::rotl(mixed, 23) ^ (std::uint64_t{target} << 8 | label)) * odd;
  const auto hash = static_cast<std::uint32_t>(mixed >> 32);

  const std::size_t last = slots_.size() - 1;
  std::size_t at = hash & last;
  while (slots_[at].state != WordGraph::nowhere &&
         (slots_[at].hash != hash || !is_state(slots_[at].state, edges, rarity)))
    at = (at + 1) & last;

  StateId state = slots_[at].state;
  if (state == WordGraph::nowhere) {
    state = static_cast<StateId>(arrays_.rarities.size());
    slots_[at] = {hash, state};
    arrays_.rarities.push_back(rarity);
    for (const auto [label, target] : edges) {
      arrays_.labels.push_back(label);
      arrays_.targets.push_back(target);
    }
    arrays_.first_edges.push_back(static_cast<std::uint32_t>(arrays_.labels.size()));
    if (2 * std::size_t{state} > last) grow();
  }
  waiting_.resize(first);
  return state;
}

void GraphWriter::grow() {
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
    if (slot.state == WordGraph::nowhere) continue;
    std::size_t at = slot.hash;
    while (slots_[at &= slots_.size() - 1].state != WordGraph::nowhere) ++at;
    slots_[at] = slot;
  }
}

}  // namespace boggle
