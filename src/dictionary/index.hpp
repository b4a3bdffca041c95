#pragma once

// What makes searches and lists of words fast, but costs more to make than a few boards save.

#include "dictionary/trie.hpp"

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string_view>

namespace boggle {

/// A word's place in the order of their text, and how a trie holds it.
struct WordNumber {
  std::uint32_t bits = 0;

  std::uint32_t place() const { return bits >> 1; }
  bool is_backwards() const { return (bits & 1) != 0; }
};

/// The words by number, so that sorting them is sorting integers and listing them copies no text;
/// and a second trie of them that takes fewer steps to search.
///
/// A path can be walked from either end, so the *two-way* trie holds each word forwards or
/// backwards, whichever starts fewer paths that lead nowhere: JUMP goes in as it is, and SEIZE as
/// EZIES. A word stays forwards if it has QU or UQ, so that the Qu tile needs no special case, and
/// if its reverse is a word too, so that a node ends one word at most. A board with any other tile
/// of several letters needs the forward trie.
struct Index {
  struct Word {
    std::uint32_t start;  ///< In `text`. A word shares its bytes with a longer one that it starts.
    std::uint16_t bytes;
    std::uint8_t letters;
    std::uint8_t rarity;
  };

  Trie two_way;  ///< Its nodes and letters alone.
  std::span<const Word> words = {};
  std::span<const WordNumber> forward_numbers = {};  ///< For each node of the dictionary's trie.
  std::span<const WordNumber> two_way_numbers = {};
  std::string_view text = {};

  std::string_view text_of(const Word& word) const {
    return {text.data() + word.start, word.bytes};
  }
};

/// Null for a list of over 60 million letters, whose second trie might not fit.
std::shared_ptr<const Index> build_index(const Trie& trie);

/// Whether searches can rely on an index that came from a file.
bool is_sound(const Index& index, const Trie& trie);

/// A dictionary's index, which is checked or built once it has been missed for as long as that
/// takes. So a few boards never wait for it, and many lose at most that much. Threads may share it.
class LazyIndex {
public:
  LazyIndex() = default;
  LazyIndex(std::shared_ptr<const Index> stored, bool is_trusted)
      : index_(std::move(stored)), is_stored_(true), ready_(is_trusted ? index_.get() : nullptr) {}

  const Index* if_ready() const { return ready_.load(std::memory_order_acquire); }

  /// Null if the list can have none.
  const Index* get(const Trie& trie);

  /// Notes some time that the index would have saved, and gets it if that is now due.
  void add_time_missed(const Trie& trie, std::uint64_t nanoseconds);

private:
  std::shared_ptr<const Index> index_;
  const bool is_stored_ = false;
  std::atomic<const Index*> ready_ = nullptr;
  std::atomic<std::uint64_t> nanoseconds_missed_ = 0;
  std::once_flag once_;
};

}  // namespace boggle
