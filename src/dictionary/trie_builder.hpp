#pragma once

#include "dictionary/lexicon.hpp"
#include "dictionary/trie.hpp"

#include <string>
#include <vector>

namespace boggle {

[[noreturn]] void refuse_prefixes();

/// Lays out tries of a lexicon's words.
class TrieBuilder {
public:
  explicit TrieBuilder(const Lexicon& lexicon);

  std::size_t word_count() const { return table_->words.size(); }
  std::size_t letter_count() const { return letter_count_; }
  std::string_view text_of(std::size_t word) const {
    return {&table_->text[table_->words[word].start], table_->words[word].bytes};
  }
  std::span<const Code> codes_of(std::size_t word) const {
    return {&codes_[first_codes_[word]], table_->words[word].letters};
  }

  /// Has the next trie hold the first letters of a word, read one way.
  void add(std::size_t word, bool backwards, std::size_t most_letters = SIZE_MAX);

  /// Throws `Error` if it would have too many nodes.
  Trie build();

private:
  struct Table {
    std::vector<Trie::Word> words;
    std::string text;
  };
  struct Entry {
    std::uint32_t first;  ///< In `codes_`.
    std::uint32_t length;
    WordNumber number;
  };
  class Layout;

  void list_words(StateId state);

  const Lexicon& lexicon_;
  const WordGraph& graph_;
  const std::shared_ptr<Table> table_ = std::make_shared<Table>();
  std::vector<Code> codes_;  ///< Shared between words as the text is, and then all backwards.
  std::vector<std::uint32_t> first_codes_;
  std::size_t letter_count_ = 0;
  std::string prefix_;
  std::vector<Code> prefix_codes_;
  std::vector<Entry> entries_;
};

}  // namespace boggle
