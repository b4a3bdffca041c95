#include "dictionary/compiled.hpp"

#include "core/advice.hpp"
#include "text/format.hpp"
#include "text/languages.hpp"
#include "text/letters.hpp"
#include "text/utf8.hpp"

#include <boggle/error.hpp>
#include <boggle/limits.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

namespace boggle::compiled {
namespace {

static_assert(std::endian::native == std::endian::little, "the arrays are mapped as they are");

/// The first byte is not text, and the line ends show if a transfer converted them.
constexpr std::string_view magic =
    "\x89"
    "BOG\r\n\x1a\n";
constexpr std::uint32_t version = 1;

struct Header {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::uint32_t zero;
  std::uint64_t checksum;  ///< XXH3 of everything after it.
  std::uint8_t language;
  std::uint8_t keep_accents;
  std::uint8_t letters;
  std::uint8_t longest_word;
  std::uint32_t words;
  std::uint32_t nodes;
  std::uint32_t spellings;
  std::uint32_t spelling_bytes;
  std::uint32_t notice_bytes;
};
static_assert(sizeof(Header) == 48 && sizeof(Node) == 8 && sizeof(Alphabet::Letter) == 8);

[[noreturn]] void refuse(std::string_view fault) {
  throw Error(formatted("the compiled dictionary is {}; compile it again", fault));
}

std::uint64_t checksum_of(std::string_view image) {
  image.remove_prefix(offsetof(Header, language));
  return XXH3_64bits(image.data(), image.size());
}

/// Hands out the arrays of an image in order. Wider items come first, so each is aligned.
class Sections {
public:
  explicit Sections(std::string_view bytes) : rest_(bytes) {}

  template <class Item>
  std::span<const Item> take(std::size_t count) {
    return {reinterpret_cast<const Item*>(take_text(count * sizeof(Item)).data()), count};
  }

  std::string_view take_text(std::size_t bytes) {
    if (bytes > rest_.size()) refuse("cut short");
    const std::string_view text = rest_.substr(0, bytes);
    rest_.remove_prefix(bytes);
    return text;
  }

  bool empty() const { return rest_.empty(); }

private:
  std::string_view rest_;
};

Header header_of(std::string_view image) {
  Header header{};
  std::memcpy(&header, image.data(), std::min(image.size(), sizeof header));
  if (image.size() >= offsetof(Header, zero) && header.version > version &&
      image.starts_with(magic))
    throw Error(
        formatted("the compiled dictionary has format {}, from a newer boggle; this one "
                  "reads format {}",
                  header.version, version));
  if (image.size() < sizeof header) refuse("cut short");
  if (!image.starts_with(magic) || header.version != version || header.zero != 0 ||
      header.language >= languages.size())
    refuse("damaged");
  return header;
}

Alphabet alphabet_of(std::span<const Alphabet::Letter> letters) {
  try {
    return Alphabet({letters.begin(), letters.end()});
  } catch (const Error&) {
    refuse("damaged");
  }
}

Trie point_into(std::string_view image, const Header& header) {
  Sections sections(image.substr(sizeof header));
  Trie trie{{static_cast<Language>(header.language), header.keep_accents != 0},
            alphabet_of(sections.take<Alphabet::Letter>(header.letters)),
            header.words,
            header.longest_word};
  trie.nodes = sections.take<Node>(header.nodes);
  trie.spellings = sections.take<Spellings>(header.spellings);
  trie.high_letters =
      sections.take<std::uint32_t>(header.letters > Node::narrow_codes ? header.nodes : 0);
  trie.parents = sections.take<NodeId>(header.nodes);
  trie.rarities = sections.take<std::uint8_t>(header.nodes);
  trie.spelling_text = sections.take_text(header.spelling_bytes);
  trie.notices = sections.take_text(header.notice_bytes);
  if (!sections.empty()) refuse("damaged");
  return trie;
}

/// The searches check no index, so everything that they rely on is checked here: children come
/// after their parent and point back to it, lengths are true, and what has no parent is blank.
bool is_a_tree(const Trie& trie) {
  const std::size_t size = trie.nodes.size();
  if (size <= Trie::root || size > Trie::most_nodes) return false;
  std::vector<std::uint8_t> depths(size);
  std::size_t edges = 0;
  std::size_t children = 0;
  std::size_t words = 0;
  for (NodeId id = 0; id < size; ++id) {
    const Node node = trie.nodes[id];
    const NodeId parent = trie.parents[id];
    if (parent == 0) {
      if (node.is_word() || (id != Trie::root && trie.letters(id) != 0)) return false;
    } else {
      if (parent >= id || id <= Trie::root) return false;
      const NodeId code = id - trie.nodes[parent].base();
      if (code >= trie.alphabet.size() || !trie.has_child(parent, code)) return false;
      const unsigned depth = depths[parent] + 1U;
      const unsigned length = node.is_word() ? std::min(depth, Node::long_word) : 0;
      if (std::cmp_greater(depth, trie.longest_word) || node.length() != length) return false;
      depths[id] = static_cast<std::uint8_t>(depth);
      ++children;
    }
    words += node.is_word() ? 1U : 0U;
    edges += static_cast<std::size_t>(std::popcount(trie.letters(id)));
  }
  // Each child accounts for a different edge, so equal totals leave no edge dangling.
  return edges == children && words == trie.words;
}

bool has_sound_text(const Trie& trie) {
  const auto is_word_or_space = [](char32_t c) { return c == U' ' || is_letter(c); };
  const auto is_capital = [](Alphabet::Letter l) { return to_upper_case(l.symbol) == l.symbol; };
  return std::ranges::is_sorted(trie.spellings, {}, &Spellings::word) &&
         std::ranges::is_sorted(trie.spellings, {}, &Spellings::end) &&
         (trie.spellings.empty() ? 0 : trie.spellings.back().end) == trie.spelling_text.size() &&
         std::ranges::all_of(to_utf32(trie.spelling_text), is_word_or_space) &&
         std::ranges::all_of(trie.alphabet.letters(), is_capital);
}

void check_agreement(Folding recorded, const WordListOptions& options) {
  if (options.language && options.language != recorded.language)
    throw Error(formatted("the dictionary was compiled for {} ({}), not for {}",
                          name_of(recorded.language), code_of(recorded.language),
                          advice::language_given));
  if (options.keep_accents && !recorded.keep_accents)
    throw Error(formatted("the dictionary was compiled without {}", advice::keeping_accents));
}

template <class Item>
void append(std::string& image, std::span<const Item> items) {
  if (!items.empty()) image.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
}

}  // namespace

bool is_compiled(std::string_view head) {
  head = head.substr(0, 4);
  return !head.empty() && magic.starts_with(head);
}

std::shared_ptr<const Trie> open(SharedBytes image, const WordListOptions& options) {
  const Header header = header_of(image.bytes);
  const auto trie = std::make_shared<Trie>(point_into(image.bytes, header));
  if (header.checksum != checksum_of(image.bytes) || !is_a_tree(*trie) || !has_sound_text(*trie))
    refuse("damaged");
  check_agreement(trie->folding, options);
  trie->storage = std::move(image.owner);
  return trie;
}

std::shared_ptr<const Trie> open_trusted(std::string_view image) {
  return std::make_shared<Trie>(point_into(image, header_of(image)));
}

std::string serialize(const Trie& trie) {
  Header header{.magic = {},
                .version = version,
                .zero = 0,
                .checksum = 0,
                .language = static_cast<std::uint8_t>(trie.folding.language),
                .keep_accents = static_cast<std::uint8_t>(trie.folding.keep_accents),
                .letters = static_cast<std::uint8_t>(trie.alphabet.size()),
                .longest_word = static_cast<std::uint8_t>(trie.longest_word),
                .words = static_cast<std::uint32_t>(trie.words),
                .nodes = static_cast<std::uint32_t>(trie.nodes.size()),
                .spellings = static_cast<std::uint32_t>(trie.spellings.size()),
                .spelling_bytes = static_cast<std::uint32_t>(trie.spelling_text.size()),
                .notice_bytes = static_cast<std::uint32_t>(trie.notices.size())};
  std::ranges::copy(magic, header.magic.begin());

  std::string image;
  append(image, std::span<const Header>(&header, 1));
  append(image, trie.alphabet.letters());
  append(image, trie.nodes);
  append(image, trie.spellings);
  append(image, trie.high_letters);
  append(image, trie.parents);
  append(image, trie.rarities);
  image.append(trie.spelling_text).append(trie.notices);
  seal(image);
  return image;
}

void seal(std::string& image) {
  if (image.size() < sizeof(Header)) return;
  const std::uint64_t checksum = checksum_of(image);
  std::memcpy(&image[offsetof(Header, checksum)], &checksum, sizeof checksum);
}

}  // namespace boggle::compiled
