#include "support/samples.hpp"

#include "dictionary/index.hpp"
#include "text/utf8.hpp"

#include <boggle/notation.hpp>

#include <algorithm>

namespace boggle {

void PrintTo(const Board& board, std::ostream* out) { *out << to_string(board); }

void PrintTo(const Totals& totals, std::ostream* out) {
  *out << totals.words << " words, " << totals.points << (totals.complete ? " points" : " so far");
}

namespace test {
namespace {

constexpr std::u32string_view latin = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::u32string_view cyrillic = U"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЁ";

template <class Items>
auto one_of(Random& random, const Items& items) {
  return items[random.below(items.size())];
}

}  // namespace

int between(Random& random, int least, int most) {
  return least + static_cast<int>(random.below(static_cast<unsigned>(most - least + 1)));
}

std::vector<std::u32string> random_tiles(Random& random, bool exotic) {
  std::u32string letters;
  for (int count = between(random, 3, 20); count > 0; --count)
    letters += exotic && random.below(2) == 0
                   ? one_of(random, cyrillic)
                   : one_of(random, random.below(9) > 0 ? latin : cyrillic.substr(0, 6));
  std::vector<std::u32string> tiles;
  for (const char32_t letter : letters) tiles.insert(tiles.end(), 2, {letter});

  const auto sometimes = [&](std::initializer_list<std::u32string> special) {
    if (random.below(3) == 0) tiles.insert(tiles.end(), special);
  };
  sometimes({U"#"});
  sometimes({U"QU"});
  sometimes({U"QU", U"Q", U"U"});
  sometimes({{one_of(random, letters), one_of(random, letters)}});
  if (exotic) sometimes({U"?"});
  if (exotic) sometimes({{one_of(random, letters), one_of(random, letters), letters[0]}});
  return tiles;
}

Board random_board(Random& random, Size size, const std::vector<std::u32string>& tiles) {
  TileSet set;
  std::vector<Tile> cells(size.cell_count());
  for (Tile& cell : cells) cell = set.add(one_of(random, tiles));
  return {size, std::move(cells), std::move(set)};
}

std::vector<Board> boards_near(Random& random, const Board& board,
                               const std::vector<std::u32string>& tiles, std::size_t count) {
  std::vector<Board> boards;
  while (boards.size() < count) {
    std::vector<Tile> cells(board.tiles().begin(), board.tiles().end());
    TileSet set = board.tile_set();
    for (int changes = between(random, 0, 3); changes > 0; --changes) {
      const Tile tile = set.add(tiles[random.below(tiles.size())]);
      cells[random.below(cells.size())] = tile;
    }
    boards.emplace_back(board.size(), std::move(cells), std::move(set));
  }
  return boards;
}

std::vector<std::string> random_words(Random& random, const Board& board, std::size_t count,
                                      int most_tiles) {
  // With these, a letter's code can be anything up to 31, or up to 58.
  std::vector<std::string> words{to_utf8(latin),
                                 to_utf8(cyrillic.substr(0, random.below(2) == 0 ? 6 : 33))};
  while (words.size() < count) {
    std::u32string word;
    std::vector<Cell> path{
        {between(random, 0, board.rows() - 1), between(random, 0, board.cols() - 1)}};
    const bool may_reuse = random.below(4) == 0;
    // Straight walks reach the cells that lie furthest apart.
    const Cell drift{between(random, -1, 1), between(random, -1, 1)};
    const bool is_straight = random.below(5) == 0;
    for (int tiles = between(random, 1, most_tiles), tries = 0; tiles > 0 && tries < 40; ++tries) {
      const Cell step = is_straight ? drift : Cell{between(random, -1, 1), between(random, -1, 1)};
      // Leaving by one side and coming in by the other is a mistake that bit masks invite.
      const int index =
          static_cast<int>(board.index(path.back())) + step.row * board.cols() + step.col;
      if (index < 0 || index >= board.rows() * board.cols()) continue;
      const Cell next{index / board.cols(), index % board.cols()};
      if (!word.empty() && !may_reuse && std::ranges::count(path, next) > 0) continue;
      if (word.empty()) path.clear();
      path.push_back(next);
      word += board.code_points(next);
      --tiles;
    }
    if (word.empty()) continue;
    for (char32_t& letter : word)
      if (letter == U'#' || letter == U'?' || random.below(40) == 0) letter = one_of(random, latin);
    if (random.below(10) == 0 && word.size() > 1) word.pop_back();
    words.push_back(to_utf8(word));
  }
  return words;
}

Solver solver_on(Structure structure, const Dictionary& words, const Rules& rules,
                 SolverOptions options) {
  Lexicon copy = Lexicon::of(words);
  copy.index = std::make_shared<Index>();
  if (structure >= Structure::forward) copy.index->get(copy, Index::forward);
  if (structure >= Structure::two_way) copy.index->get(copy, Index::two_way);
  options.may_index = false;
  return Solver(std::move(copy).as_dictionary(), rules, options);
}

Board with_random_bonuses(Random& random, const Board& board, unsigned one_in) {
  std::vector<Bonus> bonuses;
  for (const Tile tile : board.tiles())
    bonuses.push_back(static_cast<Bonus>(
        tile != TileSet::hole && random.below(one_in) == 0 ? between(random, 1, 4) : 0));
  return board.with_bonuses(bonuses);
}

Rules random_rules(Random& random) {
  Rules rules = Rules::preset(one_of(random, std::array{"classic", "big", "super", "word-hunt"}));
  if (random.below(3) == 0) rules.min_length = between(random, 1, 6);
  if (random.below(4) == 0)
    rules.table = {{between(random, 0, 9), 0, 1'000'000}, between(random, 0, 9)};
  rules.diagonals = random.below(4) > 0;
  return rules;
}

}  // namespace test
}  // namespace boggle
