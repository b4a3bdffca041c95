#include "solver/paths/graph_search.hpp"

#include "solver/paths/tracer.hpp"
#include "solver/working_memory.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <utility>

namespace boggle {
namespace {

/// Paths start from this many places at a time, so that they stay in the cache.
constexpr std::size_t slice = 1 << 15;
constexpr std::size_t most_paths_held = 1 << 23;
constexpr std::uint64_t paths_between_checks = 1 << 16;

/// The ways from a place that lead to one of these bits. The bits' rows are eight apart.
std::uint32_t ways_onto(std::uint64_t places, Place from) {
  const auto around =
      static_cast<std::uint32_t>(std::rotr(places, static_cast<int>((from - 9) % 64)));
  return (around & 0x07) | (around >> 5 & 0x08) | (around >> 6 & 0x10) | (around >> 11 & 0xe0);
}

}  // namespace

GraphSearch::GraphSearch(const Lexicon& lexicon, const Rules& rules, TileCodes& tiles)
    : lexicon_(lexicon), graph_(lexicon.graph()), rules_(rules), codes_(tiles) {
  for (const Alphabet::Letter letter : lexicon.alphabet.letters()) {
    value_of_code_[letter_texts_.size()] = value_of_(letter.symbol);
    letter_texts_.push_back(to_utf8({&letter.symbol, 1}));
  }
}

void GraphSearch::lay_out(const Board& board) {
  codes_.use(board.tile_set());
  for (Tile tile = 0; tile != board.tile_set().size(); ++tile) {
    const CodedTile& coded = codes_[tile];
    first_letters_[tile] =
        tile == TileSet::wildcard ? ~LetterSet{0} : LetterSet{coded.length > 0} << coded.codes[0];
    faces_[tile] = {value_of_(board.tile_set().code_points(tile)), coded.codes[0],
                    static_cast<std::uint8_t>(coded.length - 1)};
  }
  stride_ = stride_for(board.cols() + 1);
  tiles_.assign(static_cast<std::size_t>(board.rows() + 2) * stride_ + 2, TileSet::hole);
  bonuses_.resize(tiles_.size());
  for (int row = 0; row < board.rows(); ++row) {
    Place place = static_cast<Place>(row + 1) * stride_ + 1;
    for (int col = 0; col < board.cols(); ++col, ++place) {
      tiles_[place] = board.tile({row, col});
      bonuses_[place] = board.bonus({row, col});
    }
  }
  for (std::size_t way = 0; const Cell step : steps_for(true))
    offsets_[way++] = static_cast<Place>(step.row) * stride_ + static_cast<Place>(step.col);
}

GraphSearch::Outcome GraphSearch::find(const Board& board, const Deadline& deadline,
                                       std::uint64_t most_steps) {
  lay_out(board);
  deadline_ = &deadline;
  most_steps_ = most_steps;
  outcome_ = deadline.has_passed() ? Outcome::late : Outcome::complete;
  steps_taken_ = next_check_ = 0;
  words_.clear();
  text_.clear();
  cells_.clear();
  *with_room_for(paths_, 1) = {};

  const StateId root = graph_.root();
  const LetterSet wanted = graph_.letters(root);
  for (std::size_t start = 0; start < tiles_.size() && outcome_ == Outcome::complete;) {
    top_ = 1;
    Children children;
    for (; start < tiles_.size() && top_ < slice; ++start)
      if ((first_letters_[tiles_[start]] & wanted) != 0)
        step(0, static_cast<Place>(start), wanted, children);

    // The words of earlier slices are merged in as this one passes them.
    earlier_words_.assign(words_.begin(), words_.end());
    words_.clear();
    earlier_taken_ = 0;
    descend(root, children, 0);
    std::ranges::copy(std::span(earlier_words_).subspan(earlier_taken_),
                      std::back_inserter(words_));
  }
  return outcome_;
}

void GraphSearch::descend(StateId state, const Children& children, std::size_t depth) {
  const std::size_t bytes = prefix_.size();
  for (LetterSet letters = children.letters; letters != 0 && outcome_ == Outcome::complete;) {
    const auto letter = static_cast<Code>(take_lowest(letters));
    for (const char byte : letter_texts_[letter]) prefix_.push_back(byte);
    visit(graph_.step(state, letter), children.first[letter], depth + 1);
    prefix_.erase(bytes);
  }
}

void GraphSearch::visit(StateId state, Number first, std::size_t depth) {
  if (graph_.is_word(state) && rules_.is_long_enough(static_cast<int>(depth)))
    note_word(first, depth, state);
  const LetterSet wanted = graph_.letters(state);
  if (wanted == 0 || depth == limits::word_letters) return;

  const Number top = top_;
  Children children;
  for (auto [from, ways] : list_forks(first, wanted, depth, children))
    while (ways != 0)
      step(from, paths_[from].place + offsets_[take_lowest(ways)], wanted, children);
  steps_taken_ += top_ - top;
  if (steps_taken_ > next_check_) {
    next_check_ = std::min(steps_taken_ + paths_between_checks, most_steps_);
    if (steps_taken_ > most_steps_) outcome_ = Outcome::too_many_paths;
    if (deadline_->has_passed()) outcome_ = Outcome::late;
  }
  descend(state, children, depth);
  top_ = top;
}

/// The ways onto unused tiles that start with a wanted letter, with no branch on which those are. A
/// path that is part of the way through a tile goes straight to `children`.
std::span<const GraphSearch::Fork> GraphSearch::list_forks(Number first, LetterSet wanted,
                                                           std::size_t depth, Children& children) {
  Fork* const forks = with_room_for(forks_, top_);
  const Tile* const tiles = tiles_.data();
  const std::array<Place, 8> offsets = offsets_;
  const std::uint32_t allowed_ways = rules_.diagonals ? 0xff : 0b010'11'010;
  std::size_t count = 0;
  for (Number number = first; number != 0; number = paths_[number].sibling) {
    const Place place = paths_[number].place;
    if (paths_[number].letters_left != 0) [[unlikely]] {
      Path path = paths_[number];
      const CodedTile& tile = codes_[tiles[place]];
      const Code letter = tile.codes[tile.length - path.letters_left--];
      if ((wanted >> letter & 1) != 0) add(letter, path, children);
      continue;
    }
    std::uint32_t ways = 0;
    for (std::size_t way = offsets.size(); way-- > 0;)
      ways = 2 * ways + ((first_letters_[tiles[place + offsets[way]]] & wanted) != 0 ? 1 : 0);
    ways &= allowed_ways;
    std::uint32_t used_ways = ways_onto(paths_[number].used, place);
    for (std::uint32_t unsure = depth > exact_steps ? ways & used_ways : 0; unsure != 0;)
      if (const unsigned way = take_lowest(unsure); !is_on(number, place + offsets[way]))
        used_ways ^= 1U << way;
    forks[count++] = {number, ways & ~used_ways};
  }
  // Apart from the loop above, whose loads would wait for the addresses of these stores.
  std::size_t kept = 0;
  for (const Fork fork : std::span(forks, count)) {
    forks[kept] = fork;
    kept += fork.ways != 0 ? 1 : 0;
  }
  return {forks, kept};
}

inline void GraphSearch::step(Number from, Place place, LetterSet wanted, Children& children) {
  const std::uint64_t used = paths_[from].used | bit_of(place);
  const PathPoints points = paths_[from].points;
  const auto add_with = [&](Face face) {
    add(face.first_letter,
        {used, points.with_tile(face.value, bonuses_[place]), place, from, 0, face.letters_left},
        children);
  };
  if (tiles_[place] != TileSet::wildcard) [[likely]] {
    add_with(faces_[tiles_[place]]);
    return;
  }
  while (wanted != 0) {
    const auto letter = static_cast<Code>(take_lowest(wanted));
    add_with({value_of_code_[letter], letter, 0});
  }
}

inline void GraphSearch::add(Code letter, Path path, Children& children) {
  if (top_ == paths_.size()) [[unlikely]] {
    if (top_ >= most_paths_held) {
      outcome_ = Outcome::too_many_paths;
      return;
    }
    paths_.resize(2 * paths_.size() + 256);
  }
  path.sibling = children.first[letter];
  children.letters |= LetterSet{1} << letter;
  children.first[letter] = top_;
  paths_[top_++] = path;
}

bool GraphSearch::is_on(Number path, Place place) const {
  while (path != 0 && paths_[path].place != place) path = paths_[path].shorter;
  return path != 0;
}

bool GraphSearch::comes_first(Number a, Number b) const {
  while (a != b && paths_[a].place == paths_[b].place) {
    a = paths_[a].shorter;
    b = paths_[b].shorter;
  }
  return paths_[a].place < paths_[b].place;
}

void GraphSearch::note_word(Number first, std::size_t letters, StateId state) {
  Number best = 0;
  std::int64_t most = -1;
  for (Number number = first; number != 0; number = paths_[number].sibling) {
    const std::int64_t points = paths_[number].points.total();
    if (points < most || paths_[number].letters_left != 0) continue;
    if (std::exchange(most, points) < points || comes_first(number, best)) best = number;
  }
  if (best == 0) return;

  while (earlier_taken_ < earlier_words_.size() &&
         text_of(earlier_words_[earlier_taken_]) <= prefix_)
    words_.push_back(earlier_words_[earlier_taken_++]);
  if (words_.empty() || earlier_taken_ == 0 || text_of(words_.back()) != prefix_) {
    words_.push_back({static_cast<std::uint32_t>(text_.size()),
                      static_cast<std::uint32_t>(cells_.size()),
                      static_cast<std::uint16_t>(prefix_.size()),
                      static_cast<std::uint8_t>(letters), 0, lexicon_.rarity(state, prefix_), -1});
    text_ += prefix_;
    cells_.resize(cells_.size() + letters);
  }
  Word& word = words_.back();
  if (most < word.path_points) return;

  Cell* const end = with_room_for(best_cells_, letters) + letters;
  Cell* start = end;
  for (; best != 0; best = paths_[best].shorter)
    *--start = {static_cast<int>(paths_[best].place / stride_) - 1,
                static_cast<int>(paths_[best].place % stride_) - 1};
  Cell* const kept = &cells_[word.first_cell];
  if (!is_better_path(most, {start, end}, word.path_points, {kept, word.tiles})) return;
  std::copy(start, end, kept);
  word.tiles = static_cast<std::uint8_t>(end - start);
  word.path_points = most;
}

}  // namespace boggle
