#include "solver/word_census.hpp"

namespace boggle {

WordCensus::WordCensus(const Dictionary& dictionary, Rules rules, const SolverOptions& options)
    : dictionary_(dictionary),
      rules_(std::move(rules)),
      search_(trie_, rules_, kernels::pick(options.kernel), tiles_, marks_),
      solver_(dictionary, rules_, {.kernel = options.kernel, .paths = false}) {}

std::span<const WordCensus::BoardFacts> WordCensus::add(std::span<const Board> boards,
                                                        const Deadline& deadline) {
  facts_.assign(boards.size(), {{.complete = false}, {}});
  for (std::size_t first = 0; first < boards.size() && !deadline.has_passed();) {
    if (board_number_ > INT32_MAX) counts();
    const auto suits_batch = [&](const Board& board) {
      return board.size() == boards[first].size() && rules_.letter_values.empty() &&
             !board.has_bonuses() && !has_long_tile_besides_qu(board.tile_set());
    };
    const auto ahead =
        boards.subspan(first, std::min(boards.size() - first, SmallSearch::batch_size));
    const std::span batch(ahead.begin(), std::ranges::find_if_not(ahead, suits_batch));
    first_of_batch_ = first;
    search_.search(batch, *this);
    for (const std::size_t end = first + std::max<std::size_t>(batch.size(), 1); first < end;
         ++first)
      if (!facts_[first].totals.complete) add_slowly(boards[first], facts_[first], deadline);
  }
  return facts_;
}

void WordCensus::take(std::size_t board, std::span<const kernels::Hit> hits) {
  Entry* const entries = by_node_.data();
  const std::uint32_t number = ++board_number_;
  for (const kernels::Hit hit : hits) __builtin_prefetch(entries + (hit >> Node::length_bits));
  Worth sum = 0;
  std::uint64_t lengths = 0;
  for (const kernels::Hit hit : hits) {
    Entry& entry = entries[hit >> Node::length_bits];
    const std::uint32_t is_new = entry.last_board != number ? 1 : 0;
    entry = {number, entry.boards + is_new};
    sum += worth_[hit & Node::length_mask] * is_new;
    lengths |= std::uint64_t{1} << (hit & Node::length_mask);
  }
  facts_[first_of_batch_ + board] = {WorthTable::totals(sum), lengths,
                                     static_cast<std::size_t>(std::bit_width(lengths >> 1))};
}

void WordCensus::add_slowly(const Board& board, BoardFacts& facts, const Deadline& deadline) {
  solver_.solve(board, solution_, deadline);
  facts.totals = solution_.totals();
  if (!facts.totals.complete) return;
  for (const FoundWord& word : solution_.words()) {
    ++by_text_[std::string(word.text)];
    facts.lengths.set(static_cast<std::size_t>(word.letters));
    facts.longest = std::max(facts.longest, static_cast<std::size_t>(word.letters));
  }
}

std::unordered_map<std::string, std::uint64_t>& WordCensus::counts() {
  if (std::exchange(board_number_, 0) == 0) return by_text_;
  for (NodeId node = 0; node < trie_.nodes.size(); ++node)
    if (by_node_[node].boards > 0)
      by_text_[std::string(trie_.text_of(trie_.word_at(node)))] += by_node_[node].boards;
  by_node_.clear();
  return by_text_;
}

}  // namespace boggle
