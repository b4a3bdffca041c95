#include <boggle/solver.hpp>

#include "solver/general_search.hpp"
#include "solver/medium_search.hpp"
#include "solver/small_search.hpp"
#include "solver/tracer.hpp"
#include "text/format.hpp"
#include "text/utf8.hpp"

#include <boggle/limits.hpp>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

namespace boggle {

/// Offers a board to each search in turn, fastest first. The last one takes anything.
class Solver::Engine {
public:
  Engine(Dictionary words, Rules game_rules, SolverOptions solver_options)
      : dictionary(std::move(words)),
        rules(std::move(game_rules)),
        options(std::move(solver_options)),
        kernel(kernels::pick(options.kernel)) {
    if (options.threads < 1 || options.threads > limits::threads)
      throw Error(formatted("the number of threads must be from 1 to {}", limits::threads));
  }

  /// Fills `finds`. False if the deadline passed first.
  bool find(const Board& board, const Deadline& deadline) {
    finds.clear();
    return small.find(board, finds) || find_without_kernel(board, deadline);
  }

  bool find_without_kernel(const Board& board, const Deadline& deadline) {
    finds.clear();
    if (MediumSearch::fits(board.size())) {
      if (!medium_) medium_.emplace(trie, rules, tiles_, marks_);
      if (medium_->find(board, deadline, finds)) return true;
      if (deadline.has_passed()) return false;
      finds.clear();
    }
    if (!general_) general_.emplace(trie, rules, kernel, tiles_, options);
    return general_->find(board, deadline, finds);
  }

  Totals score_without_kernel(const Board& board, const Deadline& deadline) {
    Totals totals{.complete = find_without_kernel(board, deadline)};
    totals.words = std::ssize(finds);
    for (const Find& find : finds) totals.points += rules.points(trie.length(find.word));
    return totals;
  }

  const Dictionary dictionary;
  const Trie& trie = Trie::of(dictionary);
  const Rules rules;
  const SolverOptions options;
  const kernels::Kernel& kernel;

private:
  TileCodes tiles_{trie.alphabet};
  WordMarks marks_{trie};
  std::optional<MediumSearch> medium_;
  std::optional<GeneralSearch> general_;

public:
  SmallSearch small{trie, rules, kernel, tiles_, marks_};
  std::vector<Find> finds;
  Tracer tracer;
  std::string text;
};

Solver::Solver(Dictionary dictionary, Rules rules, SolverOptions options)
    : engine_(
          std::make_unique<Engine>(std::move(dictionary), std::move(rules), std::move(options))) {}

Solver::~Solver() = default;
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;

std::vector<std::string_view> Solver::kernels() {
  std::vector<std::string_view> names;
  for (const kernels::Kernel& kernel : kernels::all())
    if (kernel.is_supported()) names.push_back(kernel.name);
  return names;
}

std::string_view Solver::kernel() const { return engine_->kernel.name; }

Totals Solver::score(const Board& board, const Deadline& deadline) {
  Totals totals;
  score({&board, 1}, {&totals, 1}, deadline);
  return totals;
}

void Solver::score(std::span<const Board> boards, std::span<Totals> totals,
                   const Deadline& deadline) {
  if (boards.size() != totals.size())
    throw std::invalid_argument("there must be as many totals as boards");
  while (!boards.empty() && !deadline.has_passed()) {
    const std::size_t most = std::min(boards.size(), SmallSearch::batch_size);
    std::size_t count = 1;
    while (count < most && boards[count].size() == boards[0].size()) ++count;

    engine_->small.score(boards.first(count), totals);
    for (std::size_t i = 0; i < count; ++i)
      if (!totals[i].complete) totals[i] = engine_->score_without_kernel(boards[i], deadline);
    boards = boards.subspan(count);
    totals = totals.subspan(count);
  }
  std::ranges::fill(totals, Totals{.complete = false});
}

Solution Solver::solve(const Board& board, const Deadline& deadline) {
  Solution solution;
  solve(board, solution, deadline);
  return solution;
}

void Solver::solve(const Board& board, Solution& solution, const Deadline& deadline) {
  Engine& engine = *engine_;
  const Trie& trie = engine.trie;
  Totals totals{.complete = !deadline.has_passed()};
  engine.finds.clear();
  totals.complete = totals.complete && engine.find(board, deadline);

  // With room for the worst case the buffers never move, and the words can point into them.
  std::size_t letters = 0;
  for (const Find& find : engine.finds) letters += static_cast<std::size_t>(trie.length(find.word));
  constexpr std::size_t most_utf8_bytes = 4;
  solution.words_.clear();
  solution.text_.clear();
  solution.cells_.clear();
  solution.text_.reserve(most_utf8_bytes * letters);
  solution.cells_.reserve(letters);

  engine.tracer.use(board, engine.rules.diagonals, deadline);
  for (const Find& find : engine.finds) {
    Trie::WordBuffer buffer;
    const std::u32string_view word = trie.spell(find.word, buffer);
    const bool is_traced = engine.options.paths;
    if (is_traced && engine.tracer.trace(word, find.end) != Tracer::Outcome::found) {
      totals.complete = false;
      continue;
    }
    engine.text.clear();
    for (const char32_t letter : word) append_utf8(engine.text, letter);
    const auto path = is_traced ? engine.tracer.path() : std::span<const Cell>();
    const auto text =
        solution.text_.insert(solution.text_.end(), engine.text.begin(), engine.text.end());
    const auto cells = solution.cells_.insert(solution.cells_.end(), path.begin(), path.end());

    const auto length = static_cast<int>(word.size());
    const int points = engine.rules.points(length);
    solution.words_.push_back({{text, solution.text_.end()},
                               {cells, solution.cells_.end()},
                               length,
                               points,
                               trie.rarities[find.word]});
    totals.words += 1;
    totals.points += points;
  }
  std::ranges::sort(solution.words_, {}, &FoundWord::text);
  solution.totals_ = totals;
}

}  // namespace boggle
