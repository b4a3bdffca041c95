#include "dictionary/lexicon.hpp"

#include "dictionary/index.hpp"
#include "dictionary/rarity.hpp"
#include "dictionary/spellings.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <utility>

namespace boggle {
namespace {

/// Nothing unless the graph is as `WordGraph` says. A small one can hold any number of words, so
/// the limits here also keep a walk through all of it short, and its recursion shallow.
std::optional<GraphSize> measure(const WordGraph& graph) {
  struct Below {
    std::uint32_t words, prefixes;
    std::uint16_t letters, labels;
  };
  std::vector<Below> below(graph.rarities.size());
  for (StateId state = 1; state < below.size(); ++state) {
    std::uint64_t words = graph.is_word(state) ? 1 : 0;
    std::uint64_t prefixes = 1;
    int letters = 0;
    int labels = 0;
    for (int before = -1; const std::uint32_t edge : graph.edges(state)) {
      const Label label = graph.labels[edge];
      const StateId target = graph.targets[edge];
      if (label <= std::exchange(before, label) || target >= state) return std::nullopt;
      words += label < first_text ? below[target].words : 0;
      prefixes += below[target].prefixes;
      letters = std::max(letters, label < first_text ? below[target].letters + 1 : 0);
      labels = std::max(labels, below[target].labels + 1);
    }
    if (prefixes > 4 * Trie::most_nodes || letters > limits::word_letters ||
        labels > most_spelling_labels)
      return std::nullopt;
    below[state] = {static_cast<std::uint32_t>(words), static_cast<std::uint32_t>(prefixes),
                    static_cast<std::uint16_t>(letters), static_cast<std::uint16_t>(labels)};
  }
  return GraphSize{below.back().words, below.back().prefixes, below.back().letters};
}

/// An editor whose context is the state that the same letters reach in the other graph.
class RarityCopier {
public:
  RarityCopier(const Alphabet& alphabet, const Lexicon& rated) : rated_(rated.whole_graph()) {
    constexpr unsigned no_label = UINT8_MAX;
    for (std::size_t code = 0; const Alphabet::Letter letter : alphabet.letters())
      its_codes_[code++] =
          static_cast<Label>(rated.alphabet.code(letter.symbol).value_or(no_label));
  }

  StateId start() const { return rated_.root(); }
  StateId step(StateId state, Code code) const { return rated_.step(state, its_codes_[code]); }
  std::uint8_t rarity(StateId state, std::uint8_t /*before*/) const {
    return rated_.is_word(state) ? rated_.rarities[state] : rarest;
  }

private:
  const WordGraph& rated_;
  std::array<Label, limits::alphabet_letters> its_codes_{};
};

}  // namespace

void Lexicon::set_graph(WordGraph graph, GraphSize size, bool is_sound) {
  graph_ = std::move(graph);
  size_ = size;
  is_sound_ = is_sound;
  rated_.reset();
  forget_what_was_made();
}

void Lexicon::set_graph(WordGraph graph) {
  const GraphSize size = measure(graph).value_or(GraphSize{});
  if (size.words == 0) throw Error("none of the list's words is left");
  set_graph(std::move(graph), size, true);
}

void Lexicon::rate_by(const Dictionary& rated) {
  rated_ = rated;
  is_rated_by_length = false;
  forget_what_was_made();
}

void Lexicon::forget_what_was_made() {
  index = std::make_shared<Index>();
  whole_ = std::make_shared<Whole>();
}

std::uint8_t Lexicon::rarity(StateId state, std::string_view word) const {
  if (!rated_) return graph_.rarities[state];
  std::optional cursor = rated_->cursor();
  for (std::string_view rest = word; cursor && !rest.empty();)
    cursor = cursor->step(take_code_point(rest));
  return cursor && cursor->is_word() ? of(*rated_).rarity(cursor->state_, word) : rarest;
}

const WordGraph& Lexicon::whole_graph() const {
  if (is_sound_ && !rated_) return graph_;
  const std::scoped_lock lock(whole_->making);
  if (whole_->graph) return *whole_->graph;
  if (!is_sound_ && measure(graph_) != size_)
    throw Error(ErrorCode::damaged, "the compiled dictionary is damaged; compile it again");
  if (!rated_) return whole_->graph.emplace(graph_);
  const RarityCopier copier(alphabet, of(*rated_));
  return whole_->graph.emplace(edited(graph_, copier, copier.start()));
}

}  // namespace boggle
