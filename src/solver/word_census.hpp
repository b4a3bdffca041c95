#pragma once

#include "dictionary/index.hpp"
#include "solver/small/small_search.hpp"

#include <bitset>
#include <string>
#include <unordered_map>

namespace boggle {

/// Counts the boards that each word is on, straight from a kernel's hits where it can.
class WordCensus final : kernels::HitSink {
public:
  struct BoardFacts {
    Totals totals;
    std::bitset<limits::word_letters + 1> lengths;  ///< Those that some word has.
    std::size_t longest = 0;
  };

  WordCensus(const Dictionary& dictionary, Rules rules, const SolverOptions& options);

  /// What each board had, until the next call. Those after the deadline are not complete.
  std::span<const BoardFacts> add(std::span<const Board> boards, const Deadline& deadline);

  /// Boards by word. A caller may add to them.
  std::unordered_map<std::string, std::uint64_t>& counts();

private:
  struct Entry {
    std::uint32_t last_board;
    std::uint32_t boards;
  };

  void take(std::size_t board, std::span<const kernels::Hit> hits) override;
  void give_up(std::size_t /*board*/) override {}
  void add_slowly(const Board& board, BoardFacts& facts, const Deadline& deadline);

  const Dictionary dictionary_;
  const Rules rules_;
  const Trie& trie_ = trie_of(dictionary_, Index::two_way);
  const WorthTable worth_{rules_};
  TileCodes tiles_{trie_.alphabet};
  WordMarks marks_{trie_};
  SmallSearch search_;
  Solver solver_;
  Solution solution_;

  NodeValues<Entry> by_node_{trie_};
  std::uint32_t board_number_ = 0;  ///< Since `by_node_` was emptied into `by_text_`.
  std::unordered_map<std::string, std::uint64_t> by_text_;
  std::vector<BoardFacts> facts_;
  std::size_t first_of_batch_ = 0;
};

}  // namespace boggle
