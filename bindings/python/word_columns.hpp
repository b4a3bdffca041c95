#pragma once

#include "calls.hpp"

#include <boggle/solver.hpp>

#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

namespace boggle::python {

/// The words of many boards. Fresh memory costs more than finding them, so each is kept as a number
/// until the columns are made, and Python gets one string for all boards that have a word.
class WordColumns {
public:
  explicit WordColumns(Dictionary dictionary) : dictionary_(std::move(dictionary)) {}

  void add(const Board& board, const Solution& solution);

  /// `make(rows)` gives the empty arrays of `Words` in _solver.py, which this fills and returns.
  py::dict fill(const py::function& make) const;

private:
  struct Word {
    std::string_view text;
    std::int32_t points;
    std::int16_t letters, rarity;
  };

  std::uint32_t add_word(const FoundWord& word, std::string_view lasting_text);
  std::uint32_t number_of(const FoundWord& word);
  std::string_view index_text_with(const FoundWord& word) const;

  Dictionary dictionary_;
  std::vector<Word> words_;  ///< One may be here twice, as with bonuses.
  std::unordered_map<std::string, std::uint32_t> by_text_and_points_;
  /// By where a word ends in the text of the index, which spares hashing it: 1 more than its
  /// number.
  std::vector<std::uint32_t> by_end_;
  std::vector<std::size_t> counts_;
  std::deque<std::uint32_t> numbers_;
};

}  // namespace boggle::python
