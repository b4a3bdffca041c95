#pragma once

#include "solver/large/general_search.hpp"
#include "solver/large/medium_search.hpp"
#include "solver/small/small_search.hpp"

#include <optional>
#include <vector>

namespace boggle {

/// The three searches over one trie, fastest first. The last takes any board.
class Searches {
public:
  Searches(const Trie& trie, const Rules& rules, const kernels::Kernel& kernel, TileCodes& tiles,
           const SolverOptions& options)
      : trie_(trie), rules_(rules), kernel_(kernel), tiles_(tiles), options_(options) {}

  const Trie& trie() const { return trie_; }
  SmallSearch& small() { return small_; }

  /// For a board that does not suit `small`. False if the deadline passed first.
  bool find_on_larger(const Board& board, const Deadline& deadline, std::vector<Find>& finds) {
    finds.clear();
    if (MediumSearch::fits(board.size())) {
      if (!medium_) medium_.emplace(trie_, rules_, kernel_, tiles_, marks_);
      if (medium_->find(board, deadline, finds)) return true;
      if (deadline.has_passed()) return false;
      finds.clear();
    }
    if (!general_) general_.emplace(trie_, rules_, kernel_, tiles_, options_);
    return general_->find(board, deadline, finds);
  }

private:
  const Trie& trie_;
  const Rules& rules_;
  const kernels::Kernel& kernel_;
  TileCodes& tiles_;
  const SolverOptions& options_;
  WordMarks marks_{trie_};
  SmallSearch small_{trie_, rules_, kernel_, tiles_, marks_};
  std::optional<MediumSearch> medium_;
  std::optional<GeneralSearch> general_;
};

}  // namespace boggle
