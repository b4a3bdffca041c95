#include "dictionary/pack.hpp"

#include "dictionary/lexicon.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

namespace boggle {
namespace {

constexpr std::string_view pack_start = "boggle-pack 1 ";

// Bytes below this are counts, which add up if they follow each other. The rest are labels, raised
// by as much; no letter has a byte of UTF-8 above 0xf3.
constexpr unsigned count_bytes = 12;

struct Packer {
  const WordGraph& graph;
  std::string rarities = {};
  std::string paths = {};
  unsigned dropped = 0;

  void add_paths(StateId state) {
    if (graph.is_word(state)) rarities += static_cast<char>(graph.rarities[state]);
    for (const std::uint32_t edge : graph.edges(state)) {
      if (dropped > 0 || graph.is_word(state)) end_path();
      paths += static_cast<char>(graph.labels[edge] + count_bytes);
      add_paths(graph.targets[edge]);
      ++dropped;
    }
  }

  void end_path() {
    for (; dropped >= count_bytes; dropped -= count_bytes - 1)
      paths += static_cast<char>(count_bytes - 1);
    paths += static_cast<char>(std::exchange(dropped, 0));
  }
};

void require(bool is_sound) {
  if (!is_sound)
    throw Error(ErrorCode::damaged, "the word pack is damaged, or from another release");
}

WordGraph graph_of(std::string_view rarities, std::string_view paths, std::size_t letters) {
  struct Open {
    std::size_t first_edge;
    Label label;
    std::uint8_t rarity;
  };
  GraphWriter writer;
  std::vector<Open> open(1);
  bool is_new = false;
  for (const char c : paths) {
    const unsigned byte = static_cast<unsigned char>(c);
    if (byte >= count_bytes) {
      const auto label = static_cast<Label>(byte - count_bytes);
      require(label < letters || label >= first_text);
      open.push_back({writer.waiting(), label, 0});
      is_new = true;
      continue;
    }
    require(byte < open.size() && !(is_new && rarities.empty()));
    if (std::exchange(is_new, false)) {
      open.back().rarity = static_cast<std::uint8_t>(rarities.front());
      rarities.remove_prefix(1);
    }
    for (unsigned left = byte; left > 0; --left, open.pop_back())
      writer.push_edge(open.back().label,
                       writer.add_state(open.back().first_edge, open.back().rarity));
  }
  require(open.size() == 1 && rarities.empty() && writer.add_state(0, 0) != WordGraph::nowhere);
  return std::move(writer).finish();
}

}  // namespace

std::string pack(const Dictionary& words) {
  Packer packer{Lexicon::of(words).whole_graph()};
  packer.add_paths(packer.graph.root());
  packer.end_path();
  std::string packed =
      formatted("{}{} {}", pack_start, code_of(words.folding().language), packer.rarities.size());
  // The list may have had repeats, and puzzles and hunts follow its counts.
  for (const auto [symbol, count] : words.alphabet().letters())
    packed += formatted(" {}={}", std::uint32_t{symbol}, count);
  packed.append("\n").append(words.notices()) += '\0';
  return packed + packer.rarities + packer.paths;
}

Dictionary unpack(std::string_view packed) {
  require(packed.starts_with(pack_start));
  std::string_view header = take_until(packed, '\n').substr(pack_start.size());
  const auto take_number = [&](char end) {
    return to_number<std::uint32_t>(take_until(header, end)).value_or(0);
  };
  const Language language = language_of(take_until(header, ' '));
  const std::size_t count = take_number(' ');
  std::vector<Alphabet::Letter> letters;
  while (!header.empty()) letters.push_back({take_number('='), take_number(' ')});
  Lexicon lexicon({language}, Alphabet(letters));
  lexicon.notices = take_until(packed, '\0');
  require(count < packed.size());
  lexicon.set_graph(graph_of(packed.substr(0, count), packed.substr(count), letters.size()));
  return std::move(lexicon).as_dictionary();
}

}  // namespace boggle
