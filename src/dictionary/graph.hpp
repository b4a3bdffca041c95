#pragma once

#include "dictionary/codes.hpp"

#include <cstdint>
#include <memory>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace boggle {

using StateId = std::uint32_t;

/// A letter's code, or from `first_text` up a byte of a true spelling (see spellings.hpp).
using Label = std::uint8_t;
inline constexpr Label first_text = limits::alphabet_letters;

/// Words and their rarities as a graph. A state's edges go in order of their labels and lead to
/// earlier states, so the root is the last. A list that was just read is a tree. One that is stored
/// is minimal: its words share their endings too, which takes a tenth of the edges in Polish.
struct WordGraph {
  /// Where a step leads that no word takes. It has no edges.
  static constexpr StateId nowhere = 0;

  std::span<const std::uint8_t> rarities;      ///< By state; 0 where no word ends.
  std::span<const std::uint32_t> first_edges;  ///< By state, and one more.
  std::span<const Label> labels;               ///< By edge.
  std::span<const StateId> targets;
  std::shared_ptr<const void> storage;

  StateId root() const { return static_cast<StateId>(rarities.size() - 1); }
  bool is_word(StateId state) const { return rarities[state] != 0; }

  auto edges(StateId state) const {
    return std::views::iota(first_edges[state], first_edges[state + 1]);
  }

  auto letter_edges(StateId state) const {
    std::uint32_t end = first_edges[state + 1];
    while (end > first_edges[state] && labels[end - 1] >= first_text) --end;
    return std::views::iota(first_edges[state], end);
  }

  LetterSet letters(StateId state) const {
    LetterSet set = 0;
    for (const std::uint32_t edge : edges(state))
      set |= LetterSet{labels[edge] < first_text} << labels[edge] % first_text;
    return set;
  }

  StateId step(StateId state, Label label) const {
    for (const std::uint32_t edge : edges(state))
      if (labels[edge] >= label) return labels[edge] == label ? targets[edge] : nowhere;
    return nowhere;
  }
};

/// What a graph's spans point into. At first it has only `nowhere`.
struct GraphArrays {
  std::vector<std::uint8_t> rarities{0};
  std::vector<std::uint32_t> first_edges{0, 0};
  std::vector<Label> labels;
  std::vector<StateId> targets;

  WordGraph as_graph() &&;
};

/// Makes a minimal graph from its ends to its root, with each different state once.
class GraphWriter {
public:
  /// Edges wait on a stack until their state is added.
  std::size_t waiting() const { return waiting_.size(); }
  void push_edge(Label label, StateId target) {
    if (target != WordGraph::nowhere) waiting_.push_back({label, target});
  }

  /// The state with the edges from `first` on, which it takes off the stack.
  StateId add_state(std::size_t first, std::uint8_t rarity);

  WordGraph finish() && { return std::move(arrays_).as_graph(); }

private:
  struct Edge {
    Label label;
    StateId target;
  };
  struct Slot {
    std::uint32_t hash = 0;
    StateId state = WordGraph::nowhere;
  };

  bool is_state(StateId state, std::span<const Edge> edges, std::uint8_t rarity) const;
  void grow();

  GraphArrays arrays_;
  std::vector<Edge> waiting_;
  std::vector<Slot> slots_ = std::vector<Slot>(256);
};

/// The same words with other rarities, less those whose rarity becomes 0. `Editor` follows each
/// word with a context:
///
///   step(context, code)         the context after a letter
///   rarity(context, rarity)     the new rarity of the word that ends there
///
/// What follows a state in context 0 is edited only once, so an editor that is mostly there takes
/// time for each edge, and not for each word.
template <class Editor>
WordGraph edited(const WordGraph& graph, Editor editor, std::uint32_t first_context) {
  constexpr StateId not_yet = UINT32_MAX;
  std::vector<StateId> done(graph.rarities.size(), not_yet);
  GraphWriter writer;
  const auto edit = [&](const auto& self, StateId state, std::uint32_t context) -> StateId {
    if (context == 0 && done[state] != not_yet) return done[state];
    const std::size_t first = writer.waiting();
    for (const std::uint32_t edge : graph.edges(state)) {
      const Label label = graph.labels[edge];
      writer.push_edge(label, self(self, graph.targets[edge],
                                   label < first_text ? editor.step(context, label) : context));
    }
    const StateId result = writer.add_state(
        first, graph.is_word(state) ? editor.rarity(context, graph.rarities[state]) : 0);
    return context == 0 ? done[state] = result : result;
  };
  edit(edit, graph.root(), first_context);
  return std::move(writer).finish();
}

/// An editor that drops the rarer words.
struct RarityLimit {
  int most = UINT8_MAX;

  static std::uint32_t step(std::uint32_t /*context*/, Code /*code*/) { return 0; }
  std::uint8_t rarity(std::uint32_t /*context*/, std::uint8_t before) const {
    return std::cmp_less_equal(before, most) ? before : 0;
  }
};

inline WordGraph minimized(const WordGraph& graph) { return edited(graph, RarityLimit{}, 0); }

}  // namespace boggle
