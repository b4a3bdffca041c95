#pragma once

#include "core/scoring.hpp"
#include "solver/find.hpp"
#include "solver/node_values.hpp"
#include "solver/number_set.hpp"
#include "solver/paths/graph_search.hpp"
#include "solver/paths/tracer.hpp"
#include "solver/small/small_search.hpp"

#include <boggle/solver.hpp>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace boggle {

/// Turns what a search found into a `Solution`: words in order, with their text, points and paths.
class SolutionWriter {
public:
  struct Task {
    const Board& board;
    const Deadline& deadline;
    Solution& solution;
    bool with_paths;
  };

  SolutionWriter(const Dictionary& dictionary, const Rules& rules);

  /// The quick way. For paths it needs the kernel's record of them.
  void write(const Task& task, const Trie& trie, const SmallSearch::Hits& hits);
  void write(const Task& task, const Trie& trie, std::span<const Find> finds, bool is_complete);
  void write(const Task& task, const GraphSearch& search, bool is_complete);

private:
  /// What a trie's numbers need.
  struct Numbered {
    explicit Numbered(std::size_t words) : found(words), path_number(words), packed_path(words) {}

    NumberSet found;
    NodeValues<std::uint32_t> path_number;  ///< For a word that is found, its place in `paths_`.
    /// The complement of a word's best, with its last cell highest. Zero between boards.
    NodeValues<std::uint64_t> packed_path;
  };

  Numbered& numbered();
  void number_cells(Size size);
  void choose_packed(const Trie& trie, const SmallSearch::Hits& hits);
  void unpack_paths(const Task& task, std::span<const std::uint32_t> numbers);
  template <bool HasBonuses>
  void follow_log(const Task& task, const Trie& trie, const SmallSearch::Hits& hits);
  void add_letter_points(const Task& task) const;
  std::span<Cell> trace(const Task& task, const Trie& trie, const Find& find, Cell*& room);
  /// Returns the words' numbers.
  std::span<const std::uint32_t> write_words(Solution& solution, const Trie& trie,
                                             std::size_t most);
  void attach_paths(Solution& solution, std::span<const std::uint32_t> numbers);

  const Dictionary& dictionary_;
  const Rules& rules_;
  const LetterScale value_of_{rules_};
  std::array<int, limits::word_letters + 1> points_{};
  std::optional<Numbered> numbered_;
  std::vector<std::uint32_t> places_;  ///< Of the word of each hit.
  std::vector<std::uint64_t> packed_paths_;
  std::vector<std::span<Cell>> paths_;
  /// For each of `paths_`, after a log that had bonuses.
  std::vector<std::int64_t> path_points_;
  Tracer tracer_;

  Size cells_size_;
  // On a board of that size, by number and by two numbers of four bits.
  std::array<Cell, kernels::SmallBoard::most_cells> cells_;
  std::array<std::array<Cell, 2>, 256> cell_pairs_;
};

}  // namespace boggle
