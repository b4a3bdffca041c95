#pragma once

#include "dictionary/graph.hpp"

#include <boggle/alphabet.hpp>
#include <boggle/dictionary.hpp>

#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace boggle {

class Index;

struct GraphSize {
  std::uint32_t words = 0;
  std::uint32_t prefixes = 0;  ///< Those of spellings count too.
  int longest_word = 0;

  friend bool operator==(const GraphSize&, const GraphSize&) = default;
};

/// All that a `Dictionary` holds. Whatever takes time for each word or edge is put off until
/// `whole_graph` is called, so that a list is ready at once for a few words or boards.
class Lexicon {
public:
  Lexicon(Folding its_folding, Alphabet its_alphabet)
      : folding(its_folding), alphabet(std::move(its_alphabet)) {}

  Folding folding;
  Alphabet alphabet;
  std::string notices;
  /// The words that the two-way trie holds backwards, a bit each, if they have been chosen.
  std::string directions;
  bool is_rated_by_length = false;  ///< The list said nothing of its words' rarities.
  std::shared_ptr<Index> index;

  /// One from a file is not sound: its indices are in range, and nothing else is known of it.
  void set_graph(WordGraph graph, GraphSize size, bool is_sound);
  /// Throws `Error` if it is empty.
  void set_graph(WordGraph graph);
  /// From now on each word is as rare as it is in `rated`, or else the rarest.
  void rate_by(const Dictionary& rated);

  const GraphSize& size() const { return size_; }

  /// For a walk that limits its own depth, and takes the words' rarities from `rarity`.
  const WordGraph& graph() const { return graph_; }
  /// Of a word in tile form, which ends at that state.
  std::uint8_t rarity(StateId state, std::string_view word) const;

  /// Sound, and with the true rarities. Throws `Error` for a forged file.
  const WordGraph& whole_graph() const;

  Dictionary as_dictionary() && { return Dictionary(std::make_shared<Lexicon>(std::move(*this))); }
  static const Lexicon& of(const Dictionary& dictionary) { return *dictionary.lexicon_; }
  /// Either may have been moved from.
  static bool is_shared(const Dictionary& a, const Dictionary& b) {
    return a.lexicon_ == b.lexicon_;
  }

private:
  struct Whole {
    std::mutex making;
    std::optional<WordGraph> graph;
  };

  void forget_what_was_made();

  WordGraph graph_;
  GraphSize size_;
  bool is_sound_ = true;
  std::optional<Dictionary> rated_;
  std::shared_ptr<Whole> whole_;
};

}  // namespace boggle
