#pragma once

// The built-in dictionary as it lies in the program: its arrays as they are in memory, with both of
// its tries, so that a page is touched only when a search needs it. The build writes it for itself,
// so it has no version and is not checked.

#include "dictionary/index.hpp"

#include <cstring>
#include <string>

namespace boggle::image {

struct Facts {
  Folding folding;
  bool is_rated_by_length;
  GraphSize size;
};

struct Contents {
  std::span<const Facts> facts = {};
  std::span<const Alphabet::Letter> letters = {};
  std::string_view notices = {}, directions = {};
  WordGraph graph = {};
  Trie forward, two_way;

  void for_each_array(const auto& visit) {
    const auto each = [&](auto&... arrays) { (visit(arrays), ...); };
    each(facts, letters, notices, directions);
    each(graph.rarities, graph.first_edges, graph.labels, graph.targets);
    each(forward.nodes, forward.high_letters, forward.numbers);
    each(two_way.nodes, two_way.high_letters, two_way.numbers, two_way.words, two_way.text);
  }
};

/// The sizes come first, so that opening touches one page.
using Sizes = std::array<std::uint32_t, 16>;
constexpr std::size_t aligned(std::size_t bytes) { return (bytes + 7) / 8 * 8; }

inline std::string write(const Dictionary& words) {
  const Lexicon& lexicon = Lexicon::of(words);
  const Facts facts{lexicon.folding, lexicon.is_rated_by_length, lexicon.size()};
  Contents contents{{&facts, 1},
                    lexicon.alphabet.letters(),
                    lexicon.notices,
                    lexicon.directions,
                    minimized(lexicon.whole_graph()),
                    trie_of(words, Index::forward),
                    trie_of(words, Index::two_way)};
  Sizes sizes{};
  std::string bytes(sizeof sizes, '\0');
  std::size_t count = 0;
  contents.for_each_array([&](const auto& array) {
    sizes.at(count++) = static_cast<std::uint32_t>(array.size());
    bytes.append(reinterpret_cast<const char*>(array.data()), std::span(array).size_bytes());
    bytes.resize(aligned(bytes.size()));
  });
  std::memcpy(bytes.data(), &sizes, sizeof sizes);
  return bytes;
}

inline Dictionary read(std::string_view image) {
  const char* bytes = image.data();
  Contents contents{.forward = {Alphabet::english()}, .two_way = {Alphabet::english()}};
  const auto* size = reinterpret_cast<const std::uint32_t*>(bytes);
  bytes += sizeof(Sizes);
  contents.for_each_array([&]<class Array>(Array& array) {
    array = {reinterpret_cast<const typename Array::value_type*>(bytes), *size++};
    bytes += aligned(std::span(array).size_bytes());
  });
  auto& [all_facts, letters, notices, directions, graph, forward, two_way] = contents;
  const Facts& facts = all_facts.front();
  const Alphabet alphabet({letters.begin(), letters.end()});
  forward.alphabet = two_way.alphabet = alphabet;
  forward.longest_word = two_way.longest_word = facts.size.longest_word;
  forward.words = two_way.words;
  forward.text = two_way.text;
  Lexicon lexicon(facts.folding, alphabet);
  lexicon.notices = notices;
  lexicon.directions = directions;
  lexicon.is_rated_by_length = facts.is_rated_by_length;
  lexicon.set_graph(graph, facts.size, true);
  lexicon.index = std::make_shared<Index>(std::move(forward), std::move(two_way));
  return std::move(lexicon).as_dictionary();
}

}  // namespace boggle::image
