#pragma once

#include "dictionary/lexicon.hpp"
#include "dictionary/prefault.hpp"

#include <boggle/error.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

struct TooManyLetters : Error {
  TooManyLetters();
};

/// Gathers words in any order, with repeats, and makes their `Dictionary`. It throws an `Error`
/// with no place when a limit is passed; the caller knows the line.
class LexiconBuilder {
public:
  /// Makes room for a list of about that size.
  explicit LexiconBuilder(Folding folding, std::size_t words = 0, std::size_t bytes = 0,
                          Prefault prefault = nullptr);

  /// From now on, a word with any other letter is not added.
  void allow_only(std::u32string letters);

  /// Adds a word as a list spells it, which must outlive the builder. False unless it is all
  /// letters. A rarity of 0 is estimated from the length; a repeated word keeps its lowest.
  bool add(std::string_view spelling, std::uint8_t rarity = 0);

  /// Counts a word's letters for the alphabet, and leaves the word out.
  void count_letters(std::string_view spelling) {
    if (add(spelling)) entries_.pop_back();
  }

  bool empty() const { return entries_.empty(); }

  /// Call it once.
  Dictionary build(std::string_view notices = {});

  struct Respellings {
    std::size_t words = 0;
    std::size_t merged = 0;  ///< Those with spellings that differ by more than case.
  };
  /// Known after `build`.
  Respellings respellings() const { return respellings_; }

private:
  struct Entry {
    const char* spelling;
    std::uint32_t first : 31;     ///< In `codes_`.
    std::uint32_t respelled : 1;  ///< Folding changed more than its case.
    std::uint32_t length : 13;
    std::uint32_t spelling_bytes : 11;
    std::uint32_t rarity : 8;
  };

  /// What one character folds to, kept since most lists have only a few dozen.
  struct Folded {
    std::array<Code, 2> codes;
    std::uint8_t size = 0;  ///< 0 if it is not known, or depends on its neighbours.
    bool respelled;
  };

  void add_entry(std::string_view spelling, std::size_t first, std::size_t length,
                 std::uint8_t rarity, bool respelled);
  bool add_ascii(std::string_view spelling);
  bool add_folded(std::string_view spelling, bool& respelled);
  bool add_known(std::string_view spelling, bool& respelled);
  void remember(char32_t character);
  Code code_of(char32_t letter);
  Code* room_for(std::size_t codes);
  Alphabet settle_codes();
  std::span<const Code> codes_of(const Entry& entry) const {
    return {&codes_[entry.first], entry.length};
  }
  void add_spellings();
  void write_tree(Lexicon& lexicon);

  Folding folding_;
  Prefault prefault_;
  std::vector<Entry> entries_;
  std::vector<Code> codes_;     ///< Provisional until `settle_codes`: places in `symbols_`.
  std::size_t code_count_ = 0;  ///< The rest of `codes_` is room.
  std::u32string symbols_;      ///< A to Z, then other letters as they come.
  std::u32string tiles_;
  std::u32string allowed_;
  bool takes_all_ascii_ = true;
  std::vector<Folded> known_;  ///< By character.
  bool is_rated_by_length_ = true;
  Respellings respellings_;
};

}  // namespace boggle
