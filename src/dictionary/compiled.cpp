#include "dictionary/compiled.hpp"

#include "dictionary/compiled_parts.hpp"
#include "text/format.hpp"
#include "text/languages.hpp"
#include "text/letters.hpp"

#include <boggle/error.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

namespace boggle::compiled {
namespace {

constexpr std::uint32_t version = 3;

struct Header {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::uint32_t zero;
  std::uint64_t checksum;  ///< XXH3 of everything after it.
  std::uint8_t language;
  std::uint8_t keep_accents;
  std::uint8_t letters;
  std::uint8_t longest_word;
  Sizes sizes;
};

struct Traits {
  std::uint16_t is_rated_by_length;
  std::uint16_t has_directions;
};
static_assert(sizeof(Header) == 48 && sizeof(Alphabet::Letter) == 8);

std::uint64_t checksum_of(std::string_view image) {
  image.remove_prefix(offsetof(Header, language));
  return XXH3_64bits(image.data(), image.size());
}

Header header_of(std::string_view image) {
  Header header{};
  std::memcpy(&header, image.data(), std::min(image.size(), sizeof header));
  if (image.size() >= offsetof(Header, zero) && header.version > version &&
      image.starts_with(magic))
    throw Error(ErrorCode::newer_version,
                formatted("the compiled dictionary has format {}, from a newer boggle; this one "
                          "reads formats up to {}",
                          header.version, version));
  if (image.size() < sizeof header) refuse("cut short");
  if (!image.starts_with(magic) || header.version == 0 || header.zero != 0 ||
      header.language >= languages().size())
    refuse();
  return header;
}

Alphabet alphabet_of(std::span<const Alphabet::Letter> letters) try {
  const auto is_capital = [](Alphabet::Letter l) { return to_upper_case(l.symbol) == l.symbol; };
  Alphabet alphabet({letters.begin(), letters.end()});
  if (!std::ranges::all_of(alphabet.letters(), is_capital)) refuse();
  return alphabet;
} catch (const Error&) {
  refuse();
}

/// No loop here has an early exit, so that each is vectorised.
bool has_indices_in_range(const WordGraph& graph, std::size_t letters) {
  if (graph.rarities.size() < 2) return false;
  unsigned faults = graph.first_edges.back() ^ static_cast<std::uint32_t>(graph.labels.size());
  faults |= graph.first_edges[1] | graph.rarities.front() | graph.rarities.back();
  for (std::size_t state = 0; state < graph.rarities.size(); ++state)
    faults |= graph.first_edges[state] > graph.first_edges[state + 1] ? 1U : 0U;
  for (const StateId root = graph.root(); const StateId target : graph.targets)
    faults |= target >= root ? 1U : 0U;
  std::uint8_t strange_labels = 0;
  for (const auto codes = static_cast<Label>(letters); const Label label : graph.labels)
    strange_labels |= static_cast<std::uint8_t>(int{label >= codes} & int{label < first_text});
  return (faults | strange_labels) == 0;
}

void check_agreement(Folding recorded, const WordListOptions& options) {
  if (options.language && options.language != recorded.language)
    throw Error(formatted("the dictionary was compiled for {} ({}), not for {}",
                          name_of(recorded.language), code_of(recorded.language),
                          name_of(*options.language)))
        .see("language");
  if (options.keep_accents && !recorded.keep_accents)
    throw Error("the dictionary was compiled without its accents").see("keep-accents");
}

template <class Item>
void append(std::string& image, std::span<const Item> items) {
  image.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
}

}  // namespace

void refuse(std::string_view fault) {
  throw Error(ErrorCode::damaged,
              formatted("the compiled dictionary is {}; compile it again", fault));
}

bool is_compiled(std::string_view head) {
  head = head.substr(0, 4);
  return !head.empty() && magic.starts_with(head);
}

Dictionary open(SharedBytes image, const WordListOptions& options) {
  const Header header = header_of(image.bytes);
  Parts parts(image.bytes.substr(sizeof header));
  Lexicon lexicon({static_cast<Language>(header.language), header.keep_accents != 0},
                  alphabet_of(parts.take<Alphabet::Letter>(header.letters)));
  const bool is_intact = header.checksum == checksum_of(image.bytes);
  if (is_intact) check_agreement(lexicon.folding, options);
  if (header.version < version) {
    if (!is_intact) refuse("damaged or cut short");
    return read_trie(parts, header.sizes, lexicon.folding, lexicon.alphabet);
  }

  const auto [notice_bytes, words, prefixes, states, edges] = header.sizes;
  const Traits traits = parts.take<Traits>(1).front();
  WordGraph graph;
  graph.first_edges = parts.take<std::uint32_t>(std::size_t{states} + 1);
  graph.targets = parts.take<StateId>(edges);
  graph.rarities = parts.take<std::uint8_t>(states);
  graph.labels = parts.take<Label>(edges);
  graph.storage = std::move(image.owner);
  lexicon.directions = parts.take_bytes(traits.has_directions != 0 ? (words + 7ULL) / 8 : 0);
  lexicon.notices = parts.take_bytes(notice_bytes);
  lexicon.is_rated_by_length = traits.is_rated_by_length != 0;
  if (!is_intact || !parts.empty() || words == 0 || !has_indices_in_range(graph, header.letters))
    refuse();
  lexicon.set_graph(std::move(graph), {words, prefixes, header.longest_word}, false);
  return std::move(lexicon).as_dictionary();
}

std::string serialize(const Dictionary& words) {
  const Lexicon& lexicon = Lexicon::of(words);
  const WordGraph graph = minimized(lexicon.whole_graph());
  const auto size_of = [](const auto& part) { return static_cast<std::uint32_t>(part.size()); };
  Header header{.magic = {},
                .version = version,
                .zero = 0,
                .checksum = 0,
                .language = static_cast<std::uint8_t>(lexicon.folding.language),
                .keep_accents = static_cast<std::uint8_t>(lexicon.folding.keep_accents),
                .letters = static_cast<std::uint8_t>(lexicon.alphabet.size()),
                .longest_word = static_cast<std::uint8_t>(lexicon.size().longest_word),
                .sizes = {size_of(lexicon.notices), lexicon.size().words, lexicon.size().prefixes,
                          size_of(graph.rarities), size_of(graph.labels)}};
  std::ranges::copy(magic, header.magic.begin());
  const Traits traits{static_cast<std::uint16_t>(lexicon.is_rated_by_length),
                      static_cast<std::uint16_t>(!lexicon.directions.empty())};

  std::string image;
  append(image, std::span<const Header>(&header, 1));
  append(image, lexicon.alphabet.letters());
  append(image, std::span<const Traits>(&traits, 1));
  append(image, graph.first_edges);
  append(image, graph.targets);
  append(image, graph.rarities);
  append(image, graph.labels);
  image.append(lexicon.directions).append(lexicon.notices);
  seal(image);
  return image;
}

void seal(std::string& image) {
  if (image.size() < sizeof(Header)) return;
  const std::uint64_t checksum = checksum_of(image);
  std::memcpy(&image[offsetof(Header, checksum)], &checksum, sizeof checksum);
}

}  // namespace boggle::compiled
