#pragma once

#include "calls.hpp"

#include <boggle/solver.hpp>

#include <string>
#include <unordered_map>
#include <vector>

namespace boggle::python {

/// The words of many boards. Each different one gets a number, so that Python makes a string for it
/// only once.
class WordColumns {
public:
  explicit WordColumns(Dictionary dictionary) : dictionary_(std::move(dictionary)) {}

  void add(const Solution& solution);

  /// The text, letters and rarity of each different word; and as bytes of 32-bit numbers, each
  /// board's count of words, and the number and points of each word found.
  py::tuple as_tuple() const;

private:
  std::uint32_t number_of(const FoundWord& word);

  struct Word {
    std::string_view text;
    int letters, rarity;
  };

  Dictionary dictionary_;
  std::vector<Word> words_;
  std::unordered_map<std::string, std::uint32_t> by_text_;
  /// By where a word ends in the text of the dictionary's index, which spares hashing it: 1 more
  /// than its number.
  std::vector<std::uint32_t> by_end_;
  std::vector<std::uint32_t> counts_, numbers_, points_;
};

}  // namespace boggle::python
