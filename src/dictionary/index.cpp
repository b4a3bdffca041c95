#include "dictionary/index.hpp"

#include "dictionary/directions.hpp"

namespace boggle {

Index::Index(Trie forward_trie, Trie two_way_trie) {
  tries_[forward].ready = &tries_[forward].trie.emplace(std::move(forward_trie));
  tries_[two_way].ready = &tries_[two_way].trie.emplace(std::move(two_way_trie));
}

const Trie& Index::get(const Lexicon& lexicon, Kind kind) {
  Lazy& lazy = tries_[kind];
  const std::scoped_lock lock(lazy.building);
  if (lazy.trie) return *lazy.trie;

  TrieBuilder builder(lexicon);
  std::string directions;
  if (kind == two_way)
    directions =
        lexicon.directions.empty() ? choose_directions(lexicon, builder) : lexicon.directions;
  for (std::size_t word = 0; word < builder.word_count(); ++word)
    builder.add(word, is_backwards(directions, word));
  lazy.ready.store(&lazy.trie.emplace(builder.build()), std::memory_order_release);
  return *lazy.trie;
}

void Index::add_time_missed(const Lexicon& lexicon, Kind kind, std::chrono::nanoseconds time) {
  const std::int64_t cost = time_to_build(lexicon, kind).count();
  // Only the thread that tips the balance waits.
  const std::int64_t before =
      tries_[kind].nanoseconds_missed.fetch_add(time.count(), std::memory_order_relaxed);
  if (before < cost && before + time.count() >= cost) get(lexicon, kind);
}

std::chrono::nanoseconds Index::time_to_build(const Lexicon& lexicon, Kind kind) {
  const bool must_choose = kind == two_way && lexicon.directions.empty();
  return std::chrono::nanoseconds(must_choose ? 500 : 80) *
         static_cast<std::int64_t>(lexicon.size().prefixes);
}

}  // namespace boggle
