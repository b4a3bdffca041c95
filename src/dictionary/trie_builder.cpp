#include "dictionary/trie_builder.hpp"

#include "dictionary/placer.hpp"
#include "dictionary/radix_sort.hpp"
#include "text/format.hpp"

#include <algorithm>

namespace boggle {

void refuse_prefixes() {
  throw Error(ErrorCode::past_limit,
              formatted("the words are past the limit of {} different beginnings",
                        with_commas(Trie::most_nodes)));
}

/// Places the nodes of entries that are in order, a level at a time.
class TrieBuilder::Layout {
public:
  std::vector<Node> nodes;
  std::vector<std::uint32_t> high_letters;
  std::vector<WordNumber> numbers;
  std::shared_ptr<const Table> table;

  explicit Layout(const TrieBuilder& builder)
      : table(builder.table_), is_wide_(builder.lexicon_.alphabet.size() > Node::narrow_codes) {
    // Address space is free until it is touched, and growing would copy.
    nodes.reserve(builder.lexicon_.size().prefixes * 3 / 2);
    numbers.reserve(nodes.capacity());
    Placer placer;
    std::vector<Bucket> level{{Trie::root, 0, static_cast<std::uint32_t>(builder.entries_.size())}};
    std::vector<Bucket> next_level;
    for (unsigned depth = 0; !level.empty(); ++depth) {
      for (const Bucket bucket : level) fill_node(builder, bucket, depth, placer, next_level);
      level.swap(next_level);
      next_level.clear();
    }
    resize(placer.end());
  }

private:
  /// The entries that start with a node's prefix.
  struct Bucket {
    NodeId node;
    std::uint32_t first;
    std::uint32_t end;
  };

  void fill_node(const TrieBuilder& builder, Bucket bucket, unsigned depth, Placer& placer,
                 std::vector<Bucket>& children) {
    const Entry* const entries = builder.entries_.data();
    const Code* const codes = builder.codes_.data() + depth;
    std::uint32_t first = bucket.first;
    while (first < bucket.end && entries[first].length == depth) ++first;
    LetterSet letters = 0;
    std::array<std::uint32_t, limits::alphabet_letters> ends;
    for (std::uint32_t at = first; at < bucket.end; ++at) {
      const Code code = codes[entries[at].first];
      letters |= LetterSet{1} << code;
      ends[code] = at + 1;
    }

    const NodeId base = letters == 0 ? 0 : placer.place(bucket.node, letters);
    if (placer.end() > nodes.size()) resize(placer.end() + 4096);
    const unsigned length = first != bucket.first ? std::min(depth, Node::long_word) : 0;
    nodes[bucket.node] = {static_cast<std::uint32_t>(letters), base << Node::length_bits | length};
    if (length != 0) numbers[bucket.node] = entries[bucket.first].number;
    if (is_wide_) high_letters[bucket.node] = static_cast<std::uint32_t>(letters >> 32);
    while (letters != 0) {
      const unsigned code = take_lowest(letters);
      children.push_back({base + code, std::exchange(first, ends[code]), ends[code]});
    }
  }

  void resize(std::size_t size) {
    if (size > Trie::most_nodes) refuse_prefixes();
    nodes.resize(size);
    numbers.resize(size);
    if (is_wide_) high_letters.resize(size);
  }

  bool is_wide_;
};

TrieBuilder::TrieBuilder(const Lexicon& lexicon)
    : lexicon_(lexicon), graph_(lexicon.whole_graph()) {
  table_->words.reserve(lexicon.size().words);
  first_codes_.reserve(lexicon.size().words);
  list_words(graph_.root());
  const std::size_t count = codes_.size();
  codes_.resize(2 * count);
  std::reverse_copy(codes_.data(), codes_.data() + count, codes_.data() + count);
  entries_.reserve(lexicon.size().words);
}

/// Only the words that start no other are spelled out; those before them point to the same place.
void TrieBuilder::list_words(StateId state) {
  if (graph_.is_word(state)) {
    first_codes_.push_back(static_cast<std::uint32_t>(codes_.size()));
    letter_count_ += prefix_codes_.size();
    table_->words.push_back({static_cast<std::uint32_t>(table_->text.size()),
                             static_cast<std::uint16_t>(prefix_.size()),
                             static_cast<std::uint8_t>(prefix_codes_.size()),
                             graph_.rarities[state]});
  }
  const auto edges = graph_.letter_edges(state);
  if (edges.empty()) {
    table_->text += prefix_;
    codes_.insert(codes_.end(), prefix_codes_.begin(), prefix_codes_.end());
  }
  for (const std::size_t bytes = prefix_.size(); const std::uint32_t edge : edges) {
    append_utf8(prefix_, lexicon_.alphabet.symbol(graph_.labels[edge]));
    prefix_codes_.push_back(graph_.labels[edge]);
    list_words(graph_.targets[edge]);
    prefix_codes_.pop_back();
    prefix_.erase(bytes);
  }
}

void TrieBuilder::add(std::size_t word, bool backwards, std::size_t most_letters) {
  const std::size_t letters = table_->words[word].letters;
  const std::size_t first =
      backwards ? codes_.size() - first_codes_[word] - letters : first_codes_[word];
  entries_.push_back({static_cast<std::uint32_t>(first),
                      static_cast<std::uint32_t>(std::min(letters, most_letters)),
                      {static_cast<std::uint32_t>(word << 1 | (backwards ? 1U : 0U))}});
}

Trie TrieBuilder::build() {
  RadixSort<Entry>(codes_.data()).sort(entries_);
  const auto layout = std::make_shared<Layout>(*this);
  entries_.clear();
  return {lexicon_.alphabet, lexicon_.size().longest_word,
          layout->nodes,     layout->high_letters,
          layout->numbers,   table_->words,
          table_->text,      layout};
}

}  // namespace boggle
