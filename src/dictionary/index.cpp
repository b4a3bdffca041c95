#include "dictionary/index.hpp"

#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <vector>

namespace boggle {
namespace {

/// Each node has one parent at most, which comes before it, and is as deep as its word is long.
bool numbers_its_words(const Trie& trie, std::span<const WordNumber> numbers, const Index& index) {
  const std::size_t size = trie.nodes.size();
  if (size <= Trie::root || size > Trie::most_nodes) return false;
  std::vector<std::uint8_t> depths(size);
  for (NodeId id = 0; id < size; ++id) {
    const Node node = trie.nodes[id];
    const unsigned depth = depths[id];
    LetterSet letters = trie.letters(id);
    if (depth == 0 && (node.is_word() || (letters != 0 && id != Trie::root))) return false;
    if (node.is_word() && (node.length() != std::min(depth, Node::long_word) ||
                           numbers[id].place() >= index.words.size() ||
                           index.words[numbers[id].place()].letters != depth))
      return false;
    while (letters != 0) {
      const unsigned code = take_lowest(letters);
      const NodeId child = node.base() + code;
      if (code >= trie.alphabet.size() || child <= id || child >= size || depths[child] != 0 ||
          std::cmp_greater_equal(depth, trie.longest_word))
        return false;
      depths[child] = static_cast<std::uint8_t>(depth + 1);
    }
  }
  return true;
}

bool has_only_letters(std::string_view text, const Alphabet& alphabet) {
  unsigned char others = 0;  // No early exit, so that the loop is vectorised.
  for (const char c : text) others |= static_cast<unsigned char>(!is_upper(c));
  while (others != 0 && !text.empty())
    if (!alphabet.code(take_code_point(text))) return false;
  return true;
}

}  // namespace

bool is_sound(const Index& index, const Trie& trie) {
  const auto is_in_text = [&](const Index::Word& word) {
    return word.start <= index.text.size() && word.bytes <= index.text.size() - word.start;
  };
  return std::ranges::all_of(index.words, is_in_text) &&
         has_only_letters(index.text, trie.alphabet) &&
         numbers_its_words(trie, index.forward_numbers, index) &&
         numbers_its_words(index.two_way, index.two_way_numbers, index);
}

const Index* LazyIndex::get(const Trie& trie) {
  std::call_once(once_, [&] {
    if (if_ready() != nullptr) return;
    if (!index_ || !is_sound(*index_, trie)) index_ = build_index(trie);
    ready_.store(index_.get(), std::memory_order_release);
  });
  return if_ready();
}

void LazyIndex::add_time_missed(const Trie& trie, std::uint64_t nanoseconds) {
  constexpr std::uint64_t to_check_a_node = 20;
  constexpr std::uint64_t to_build_a_node = 500;
  const std::uint64_t cost = trie.nodes.size() * (is_stored_ ? to_check_a_node : to_build_a_node);
  // Only the thread that tips the balance waits.
  const std::uint64_t before =
      nanoseconds_missed_.fetch_add(nanoseconds, std::memory_order_relaxed);
  if (before < cost && before + nanoseconds >= cost) get(trie);
}

}  // namespace boggle
