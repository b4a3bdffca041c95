// A wrong proof looks like a right one, so these compare it with scoring every board.

#include "support/samples.hpp"
#include "text/utf8.hpp"

#include <boggle/builtin.hpp>
#include <boggle/prover.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace boggle::test {
namespace {

/// The letters of each cell; "#" for a hole.
struct Choices {
  Size size;
  std::vector<std::u32string> cells;

  std::string text() const {
    std::string sets;
    for (const std::u32string& cell : cells) sets += to_utf8(cell) + ' ';
    return sets;
  }

  Board board(std::size_t number, const Rules& rules) const {
    TileSet tile_set;
    std::vector<Tile> tiles;
    for (const std::u32string& cell : cells) {
      const char32_t letter = cell[number % cell.size()];
      number /= cell.size();
      tiles.push_back(letter == U'Q' && !rules.plain_q ? TileSet::qu : tile_set.add({&letter, 1}));
    }
    return {size, tiles, tile_set};
  }

  std::size_t count() const {
    std::size_t boards = 1;
    for (const std::u32string& cell : cells) boards *= cell.size();
    return boards;
  }
};

Choices random_choices(Random& random, Size size, std::u32string letters, std::size_t most_boards) {
  Choices choices{size, std::vector<std::u32string>(size.cell_count())};
  const auto some_letters = [&](std::size_t count) {
    random.shuffle(std::span(letters));
    return letters.substr(0, count);
  };
  // One set for all cells makes the question symmetric.
  for (std::size_t count = random.below(3) == 0 ? letters.size() : 0; count > 1; --count) {
    choices.cells.assign(size.cell_count(), some_letters(count));
    if (std::pow(count, size.cell_count()) <= static_cast<double>(most_boards)) return choices;
  }
  const bool has_holes = size.cell_count() > 16 || random.below(4) == 0;
  for (std::u32string& cell : choices.cells) cell = some_letters(1);
  for (std::size_t hole = 0; has_holes && hole < size.cell_count() / 4; ++hole)
    choices.cells[4 * hole + random.index(4)] = U"#";
  const std::size_t widest = random.below(4) == 0 ? letters.size() : 3;
  for (int attempt = 0; attempt < 40; ++attempt) {
    std::u32string& cell = choices.cells[random.index(size.cell_count())];
    const std::u32string wider = some_letters(1 + random.index(widest));
    if (cell != U"#" && wider.size() > cell.size() &&
        choices.count() / cell.size() * wider.size() <= most_boards)
      cell = wider;
  }
  return choices;
}

/// Proves a figure that few boards reach, one that many do, and the best.
void expect_brute_force(const Choices& choices, const Dictionary& words, const Rules& rules,
                        Random& random) {
  SCOPED_TRACE(choices.text());
  const Goal goal = random.below(3) == 0 ? Goal::words : Goal::points;
  const auto figure = [&](Totals totals) {
    return goal == Goal::words ? totals.words : totals.points;
  };
  Solver solver(words, rules);
  std::multimap<std::int64_t, std::size_t, std::greater<>> numbers;
  for (std::size_t number = 0; number < choices.count(); ++number)
    numbers.emplace(figure(solver.score(choices.board(number, rules))), number);
  const auto figure_at = [&](std::size_t most) {
    const auto place = static_cast<std::ptrdiff_t>(random.index(std::min(most, numbers.size())));
    return std::optional(std::next(numbers.begin(), place)->first);
  };

  for (const std::optional<std::int64_t> least : {figure_at(20), figure_at(2000), {}}) {
    if (!least && numbers.begin()->first == 0) continue;
    std::set<std::string> allowed;
    std::map<std::string, std::int64_t> expected;
    for (const auto& [reached, number] : numbers) {
      if (reached < least.value_or(numbers.begin()->first)) break;
      allowed.insert(to_string(choices.board(number, rules)));
      expected[to_string(canonical(choices.board(number, rules)))] = reached;
    }
    // Little memory splits many classes.
    const ProverOptions options{between(random, 1, 2), random.below(3) == 0 ? 200'000U : 1U << 26};
    const Proof proof =
        Prover(words, rules, {choices.size, choices.text(), goal, least}, options).prove();
    EXPECT_TRUE(proof.is_complete());
    std::map<std::string, std::int64_t> proved;
    for (std::int64_t last = INT64_MAX; const auto& [board, totals] : proof.boards()) {
      EXPECT_TRUE(allowed.contains(to_string(board)));
      EXPECT_LE(figure(totals), std::exchange(last, figure(totals)));
      proved[to_string(canonical(board))] = figure(totals);
    }
    ASSERT_EQ(proved, expected) << "from " << least.value_or(-1);
  }
}

Rules rules_by_length(Random& random) {
  Rules rules = random_rules(random);
  rules.letter_values = {};
  rules.plain_q = random.below(3) == 0;
  if (random.below(4) == 0) rules.table = PointsTable({7, 0, 1001, 300, 65'537}, 999);
  return rules;
}

constexpr std::array<Size, 11> proof_sizes{
    {{1, 1}, {1, 2}, {2, 2}, {1, 7}, {2, 3}, {3, 3}, {3, 4}, {4, 3}, {2, 8}, {4, 4}, {4, 5}}};

TEST(Prover, AgreesWithBruteForceOnRandomLists) {
  for (std::uint64_t seed = 0; seed < 66 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Size size = proof_sizes[seed % proof_sizes.size()];
    const Rules rules = rules_by_length(random);
    const std::u32string letters =
        std::u32string(U"AQUEÑSTBCDFGHIJKLMNOPRVWXYZ").substr(0, seed % 5 == 0 ? 27 : 4 + seed % 4);
    const Choices choices = random_choices(random, size, letters, 1500);
    std::vector<std::string> words{"QA", "AQUA"};
    for (int board = 0; board < 40; ++board)
      for (std::string& word :
           random_words(random, choices.board(random.index(choices.count()), rules), 8, 7))
        words.push_back(std::move(word));
    expect_brute_force(choices, Dictionary::of(words, {Language::spanish}), rules, random);
  }
}

TEST(Prover, AgreesWithBruteForceInEnglish) {
  const Dictionary words = builtin_dictionary().common_words();
  for (std::uint64_t seed = 0; seed < 12 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Choices choices = random_choices(random, proof_sizes[5 + seed % 6], U"AEIRSTLNPQ", 4000);
    expect_brute_force(choices, words, seed < 8 ? Rules{} : rules_by_length(random), random);
  }
}

// With many words the bound starts far above the figure. With few it is exact after a merge.
TEST(Prover, AgreesWithBruteForceWhereItMerges) {
  for (std::uint64_t seed = 0; seed < 12 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Choices choices{{3, 4}, {}};
    for (int cell = 0; cell < 12; ++cell)
      choices.cells.emplace_back(std::u32string(U"ABCDEFGHIJKL").substr(2 * random.index(6), 2));
    std::vector<std::string> words;
    for (int board = seed % 2 == 0 ? 150 : 2; board > 0; --board)
      for (std::string& word : random_words(random, choices.board(random.index(4096), {}), 3, 10))
        words.push_back(std::move(word));
    expect_brute_force(choices, Dictionary::of(words), {}, random);
  }
}

TEST(Prover, FindsTheBestWhereAHuntFindsNoWord) {
  const Dictionary words = Dictionary::of(std::vector<std::string>{"abcdefghi"});
  // A king has 784 tours of 3×3, and none is its own turn.
  EXPECT_EQ(Prover(words, {}, {Size{3, 3}}).prove().boards().size(), 784U / 8);
  EXPECT_EQ(Prover(words, {}, {Size{2, 4}}).prove().boards().size(), 1U);
}

TEST(Prover, ShowsEachBoardOnceInItsCanonicalForm) {
  const Proof proof =
      Prover(builtin_dictionary(), {}, {Size{2, 2}, "aeiqst", Goal::words, 0}).prove();
  // By Burnside's lemma, for six letters under the eight turns of a square.
  EXPECT_EQ(proof.boards().size(), (1296U + 2 * 216 + 3 * 36 + 2 * 6) / 8);
  for (const ScoredBoard& scored : proof.boards()) EXPECT_EQ(scored.board, canonical(scored.board));
}

TEST(Prover, IsCompleteOnlyWithEveryPart) {
  const Prover prover(builtin_dictionary(), {}, {Size{2, 3}, "aerst", Goal::points, 70});
  Proof proof = prover.prove({2});
  EXPECT_FALSE(proof.is_complete());
  EXPECT_THAT(proof.missing(), testing::ElementsAre(1));
  proof.add(ProvedPart{2, {}});
  EXPECT_FALSE(proof.is_complete());
  prover.run(proof.missing(), {}, [&](const ProvedPart& part) { proof.add(part); });
  EXPECT_TRUE(proof.is_complete());
  EXPECT_THROW(proof.add(ProvedPart{proof.part_count() + 1, {}}), Error);
  EXPECT_EQ(prover.prove({}, Deadline::after({})).done_count(), 0U);
}

TEST(Prover, EstimatesTheWholeFromASample) {
  Proof proof(10, Goal::points, 1, false);
  proof.add(ProvedPart{3, {}, 1});
  EXPECT_TRUE(std::isinf(proof.estimate().error));
  proof.add(ProvedPart{7, {}, 3});
  EXPECT_DOUBLE_EQ(proof.estimate().seconds, 20);
  EXPECT_DOUBLE_EQ(proof.estimate().error, 19.6 * std::sqrt(0.8));
}

}  // namespace
}  // namespace boggle::test
