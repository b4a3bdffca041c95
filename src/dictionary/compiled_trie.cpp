// Versions 1 and 2 of the compiled dictionary. Their words are read out and put in a graph.

#include "dictionary/compiled_parts.hpp"
#include "dictionary/editing.hpp"
#include "dictionary/lexicon_builder.hpp"
#include "dictionary/trie.hpp"
#include "text/strings.hpp"

#include <deque>

namespace boggle::compiled {
namespace {

class TrieReader {
public:
  TrieReader(Parts parts, const Sizes& sizes, Folding folding, const Alphabet& alphabet)
      : alphabet_(alphabet), builder_(folding) {
    const auto [words, nodes, spellings, spelling_bytes, notice_bytes] = sizes;
    nodes_ = parts.take<Node>(nodes);
    spellings_ = parts.take<Spellings>(spellings);
    high_letters_ = parts.take<std::uint32_t>(alphabet.size() > Node::narrow_codes ? nodes : 0);
    parents_ = parts.take<NodeId>(nodes);
    rarities_ = parts.take_bytes(nodes);
    spelling_text_ = parts.take_bytes(spelling_bytes);
    notices_ = parts.take_bytes(notice_bytes);
    if (nodes <= Trie::root) refuse();
  }

  Dictionary read() {
    add_words(Trie::root, 0);
    return with_letter_counts(builder_.build(notices_), alphabet_);
  }

private:
  /// Where a word's spellings end in their text. They start where the previous word's end.
  struct Spellings {
    NodeId word;
    std::uint32_t end;
  };

  void add_words(NodeId node, int depth) {
    if (nodes_[node].is_word()) add_word(node);
    LetterSet letters = nodes_[node].letters;
    if (!high_letters_.empty()) letters |= LetterSet{high_letters_[node]} << 32;
    for (const std::size_t bytes = prefix_.size(); letters != 0; prefix_.erase(bytes)) {
      const unsigned code = take_lowest(letters);
      const NodeId child = nodes_[node].base() + code;
      if (code >= alphabet_.size() || child >= nodes_.size() || parents_[child] != node ||
          depth == limits::word_letters)
        refuse();
      append_utf8(prefix_, alphabet_.symbol(code));
      add_words(child, depth + 1);
    }
  }

  void add_word(NodeId node) {
    const auto found = std::ranges::lower_bound(spellings_, node, {}, &Spellings::word);
    std::string_view text;
    if (found != spellings_.end() && found->word == node) {
      const std::size_t start = found == spellings_.begin() ? 0 : std::prev(found)->end;
      if (start > found->end || found->end > spelling_text_.size()) refuse();
      text = spelling_text_.substr(start, found->end - start);
    } else {
      text = words_.emplace_back(prefix_);
    }
    while (!text.empty())
      if (!builder_.add(take_until(text, ' '), static_cast<std::uint8_t>(rarities_[node])))
        refuse();
  }

  const Alphabet& alphabet_;
  LexiconBuilder builder_;
  std::span<const Node> nodes_;
  std::span<const Spellings> spellings_;
  std::span<const std::uint32_t> high_letters_;
  std::span<const NodeId> parents_;
  std::string_view rarities_, spelling_text_, notices_;
  std::string prefix_;
  std::deque<std::string> words_;  ///< The builder points into them.
};

}  // namespace

Dictionary read_trie(Parts parts, const Sizes& sizes, Folding folding, const Alphabet& alphabet) {
  return TrieReader(parts, sizes, folding, alphabet).read();
}

}  // namespace boggle::compiled
