#pragma once

#include "dictionary/lexicon.hpp"
#include "dictionary/trie.hpp"

#include <array>
#include <atomic>
#include <chrono>
#include <mutex>
#include <optional>

namespace boggle {

/// A lexicon's tries. They make searches fast, but cost far more time and memory than a few boards
/// repay. So each is built once it has been missed for as long as that takes: a few boards never
/// wait for one, and many lose at most that much. Threads may share it.
class Index {
public:
  enum Kind : std::uint8_t { forward, two_way };  ///< See directions.hpp.

  Index() = default;
  Index(Trie forward_trie, Trie two_way_trie);

  const Trie* if_ready(Kind kind) const {
    return tries_[kind].ready.load(std::memory_order_acquire);
  }

  const Trie& get(const Lexicon& lexicon, Kind kind);

  /// Notes some time that the trie would have saved, and gets it if that is now due.
  void add_time_missed(const Lexicon& lexicon, Kind kind, std::chrono::nanoseconds time);

  static std::chrono::nanoseconds time_to_build(const Lexicon& lexicon, Kind kind);

private:
  struct Lazy {
    std::optional<Trie> trie;
    std::atomic<const Trie*> ready = nullptr;
    std::atomic<std::int64_t> nanoseconds_missed = 0;
    std::mutex building;
  };

  std::array<Lazy, 2> tries_;
};

/// Built now, if it is not ready.
inline const Trie& trie_of(const Dictionary& dictionary, Index::Kind kind) {
  const Lexicon& lexicon = Lexicon::of(dictionary);
  return lexicon.index->get(lexicon, kind);
}

}  // namespace boggle
