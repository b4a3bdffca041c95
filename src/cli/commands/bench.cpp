#include "cli/bench/board_sets.hpp"
#include "cli/bench/plain_search.hpp"
#include "cli/commands/commands.hpp"
#include "console/console.hpp"
#include "console/options.hpp"
#include "dictionary/index.hpp"
#include "game/board_picker.hpp"
#include "text/format.hpp"
#include "text/json.hpp"
#include "text/quoting.hpp"

#include <boggle/dice.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

namespace boggle::cli {
namespace {

/// The ways to ask a `Solver`.
enum class Call : std::uint8_t { batch, score, words, paths, bonuses };
constexpr std::array<std::string_view, 5> call_names{"batch", "score", "words", "paths", "bonuses"};

struct BenchArgs : GameOptions {
  std::vector<std::string> files;
  std::optional<Call> call;
  bool sizes = false;
  std::uint64_t rounds = 3;
};

template <class Work>
double seconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

std::string whole(double number) {
  return with_commas(static_cast<std::uint64_t>(std::llround(number)));
}

/// FNV-1a over each board's words and points.
struct Signature {
  std::uint64_t value = 0xcbf29ce484222325;

  void add(std::span<const Totals> answers) {
    for (const Totals& totals : answers)
      for (const std::int64_t figure : {totals.words, totals.points})
        value = (value ^ static_cast<std::uint64_t>(figure)) * 0x100000001b3;
  }
};

struct Contender {
  std::string name;
  std::function<void(std::span<const Board>, std::span<Totals>)> score;
  std::vector<double> boards_a_second = {};  ///< For each set.
  Signature signature = {};
  std::int64_t points = 0;  ///< Of all boards, to hold against another program.
};

void read_paths(const Solution& solution) {
  int sum = 0;
  for (const FoundWord& word : solution.words())
    for (const Cell cell : word.path) sum += cell.row + cell.col;
  [[maybe_unused]] const volatile int kept = sum;
}

Contender contender_for(const Dictionary& dictionary, const std::string& kernel, Call call) {
  Rules rules;
  if (call == Call::bonuses) rules.letter_values = Rules::preset("ruzzle").letter_values;
  const auto solver = std::make_shared<Solver>(
      dictionary, rules, SolverOptions{.kernel = kernel, .paths = call == Call::paths});
  return {kernel, [solver, call](std::span<const Board> boards, std::span<Totals> totals) {
            if (call == Call::batch) {
              solver->score(boards, totals);
              return;
            }
            Solution solution;
            for (std::size_t i = 0; i < boards.size(); ++i) {
              if (call != Call::score) solver->solve(boards[i], solution);
              totals[i] = call == Call::score ? solver->score(boards[i]) : solution.totals();
              if (call == Call::paths) read_paths(solution);
            }
          }};
}

std::vector<Contender> contenders_for(const Dictionary& dictionary, const BenchArgs& args) {
  std::vector<Contender> contenders;
  if (!args.call)
    contenders.push_back({"plain trie", [plain = std::make_shared<PlainSearch>(dictionary)](
                                            auto boards, auto totals) {
                            for (std::size_t i = 0; i < boards.size(); ++i)
                              totals[i] = plain->score(boards[i]);
                          }});
  const std::string& kernel = args.request.solver.kernel;
  for (const std::string_view name :
       kernel.empty() ? Solver::kernels() : std::vector<std::string_view>{kernel})
    contenders.push_back(
        contender_for(dictionary, std::string(name), args.call.value_or(Call::batch)));
  return contenders;
}

/// The contenders take turns, so that a change in the machine's load falls on them all.
void race(std::span<Contender> contenders, const BoardSet& set, std::uint64_t rounds) {
  std::vector<std::vector<double>> times(contenders.size());
  for (std::uint64_t round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < contenders.size(); ++i) {
      std::vector<Totals> totals(set.boards.size());
      times[i].push_back(seconds_for([&] { contenders[i].score(set.boards, totals); }));
      if (round > 0) continue;
      contenders[i].signature.add(totals);
      for (const Totals& board : totals) contenders[i].points += board.points;
    }
  }
  for (std::size_t i = 0; i < contenders.size(); ++i)
    contenders[i].boards_a_second.push_back(static_cast<double>(set.boards.size()) /
                                            median(times[i]));
}

std::string as_table(std::span<const Contender> contenders, std::span<const BoardSet> sets) {
  std::string text =
      "Boards a second on one core, and times the first column:\n\n" + padded("", 10);
  for (const Contender& contender : contenders) text += formatted("{:>17}", contender.name);
  for (std::size_t i = 0; i < sets.size(); ++i) {
    text += '\n' + padded(printable(sets[i].name), 10);
    for (const Contender& contender : contenders)
      text += formatted("{:>11}{:>5.1f}x", whole(contender.boards_a_second[i]),
                        contender.boards_a_second[i] / contenders[0].boards_a_second[i]);
  }
  text += '\n' + padded("signature", 10);
  for (const Contender& contender : contenders)
    text += formatted(" {:016x}", contender.signature.value);
  return text + '\n';
}

std::string as_json(std::span<const Contender> contenders, std::span<const BoardSet> sets) {
  Json searches = Json::array();
  for (const Contender& contender : contenders) {
    Json speeds;
    Json seconds;
    for (std::size_t i = 0; i < sets.size(); ++i) {
      speeds[sets[i].name] = std::llround(contender.boards_a_second[i]);
      seconds[sets[i].name] =
          static_cast<double>(sets[i].boards.size()) / contender.boards_a_second[i];
    }
    searches.push_back({{"name", contender.name},
                        {"boards_per_second", speeds},
                        {"seconds", seconds},
                        {"points", contender.points},
                        {"signature", formatted("{:016x}", contender.signature.value)}});
  }
  return dump({{"searches", searches}}) + '\n';
}

Exit compare_kernels(const BenchArgs& args, const Dictionary& dictionary) {
  std::vector<Contender> contenders = contenders_for(dictionary, args);
  std::vector<BoardSet> sets = args.files.empty() ? standard_sets() : std::vector<BoardSet>{};
  for (const std::string& file : args.files) sets.push_back(read_set(file, {dictionary.folding()}));
  if (args.call == Call::bonuses)
    for (BoardSet& set : sets)
      for (std::uint64_t seed = 0; Board & board : set.boards)
        board = with_random_bonuses(board, Random(seed++));

  ProgressBar bar("Timing");
  for (std::size_t i = 0; i < sets.size(); ++i) {
    race(contenders, sets[i], args.rounds);
    bar.show(static_cast<double>(i + 1) / static_cast<double>(sets.size()));
  }
  bar.clear();
  print(args.json ? as_json(contenders, sets) : as_table(contenders, sets));

  const auto agrees = [&](const Contender& other) {
    return other.signature.value == contenders[0].signature.value;
  };
  if (std::ranges::all_of(contenders, agrees)) return Exit::done;
  note("the searches gave different answers, which is a fault in boggle");
  return Exit::no;
}

Exit compare_sizes(const BenchArgs& args, const Dictionary& dictionary) {
  if (args.call) throw Error("--sizes times batches, and takes no --call");
  if (!args.files.empty()) throw Error("--sizes rolls its own boards, and takes no file");
  if (!args.json)
    print(formatted("{:>11} {:>9} {:>12} {:>10}\n", "board", "words", "ms a board", "ns a cell"));
  Solver solver(dictionary, {}, {args.request.solver.kernel});
  Json results = Json::array();
  for (const int side : {4, 5, 6, 7, 8, 9, 12, 20, 50, 100, 141, 142, 256, 300, 1000, 4000}) {
    constexpr std::size_t least_cells = 40'000;
    const Size size{side, side};
    const Dice dice = Dice::by_frequency(size, dictionary.alphabet(), {dictionary.folding()});
    std::vector<Board> boards;
    while (boards.size() * size.cell_count() < least_cells)
      boards.push_back(dice.shake(1, boards.size()));

    std::vector<Totals> totals(boards.size());
    std::vector<double> times;
    while (times.size() < args.rounds)
      times.push_back(seconds_for([&] { solver.score(boards, totals); }));
    const double seconds = median(times) / static_cast<double>(boards.size());
    std::int64_t words = 0;
    for (const Totals& board : totals) words += board.words;
    words /= std::ssize(totals);

    results.push_back({{"side", side}, {"words", words}, {"seconds", seconds}});
    if (!args.json)
      print_or_end(formatted("{:>11} {:>9} {:>12.4f} {:>10.0f}\n", formatted("{0}x{0}", side),
                             with_commas(static_cast<std::uint64_t>(words)), 1e3 * seconds,
                             1e9 * seconds / static_cast<double>(size.cell_count())));
  }
  if (args.json) print(dump({{"sizes", results}}) + '\n');
  return Exit::done;
}

Exit bench(const BenchArgs& args) {
  const Dictionary dictionary = args.setup().words();
  // As it is after enough boards.
  trie_of(dictionary, Index::two_way);
  return args.sizes ? compare_sizes(args, dictionary) : compare_kernels(args, dictionary);
}

}  // namespace

void add_bench(Command& program) {
  Command& command = program.add("bench", "Time each kernel, and sign its answers",
                                 "  boggle bench\n"
                                 "  boggle bench --dict enable.txt my-boards.txt\n"
                                 "  boggle bench --sizes");
  BenchArgs& args = command.runs(bench);
  command.operands = {"FILE", "Sets of boards, one a line, in place of the standard ones",
                      &args.files};
  command.flag("--sizes", "Time boards from 4x4 to 4000x4000 instead", args.sizes);
  command
      .option("--call", "NAME",
              "Time batch (the default), or one board at a time: score, words, paths or bonuses. "
              "It leaves out the plain search",
              [&args](std::string_view name) { args.call = one_of<Call>(name, call_names); })
      .suggest(call_names);
  command.number("--rounds", "Timings to take the median of; 3 by default", args.rounds, 1, 1000);
  args.declare(command, {"json", "kernel"});
}

}  // namespace boggle::cli
