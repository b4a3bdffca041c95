#include "cli/bench/board_sets.hpp"
#include "cli/bench/plain_search.hpp"
#include "cli/commands.hpp"
#include "console/console.hpp"
#include "console/options.hpp"
#include "text/format.hpp"
#include "text/json.hpp"
#include "text/quoting.hpp"

#include <boggle/dice.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace boggle::cli {
namespace {

struct BenchArgs {
  std::vector<std::string> files;
  bool sizes = false;
  bool json = false;
  std::uint64_t rounds = 3;
  WordOptions words;
  SolverOptions solver;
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
};

std::vector<Contender> contenders_for(const Dictionary& dictionary, const std::string& kernel) {
  const auto plain = std::make_shared<PlainSearch>(dictionary);
  std::vector<Contender> contenders{{"plain trie", [plain](auto boards, auto totals) {
                                       for (std::size_t i = 0; i < boards.size(); ++i)
                                         totals[i] = plain->score(boards[i]);
                                     }}};
  for (const std::string_view name :
       kernel.empty() ? Solver::kernels() : std::vector<std::string_view>{kernel}) {
    const auto solver =
        std::make_shared<Solver>(dictionary, Rules{}, SolverOptions{std::string(name)});
    contenders.push_back(
        {std::string(name), [solver](auto boards, auto totals) { solver->score(boards, totals); }});
  }
  return contenders;
}

/// The contenders take turns, so that a change in the machine's load falls on them all.
void race(std::span<Contender> contenders, const BoardSet& set, std::uint64_t rounds) {
  std::vector<std::vector<double>> times(contenders.size());
  for (std::uint64_t round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < contenders.size(); ++i) {
      std::vector<Totals> totals(set.boards.size());
      times[i].push_back(seconds_for([&] { contenders[i].score(set.boards, totals); }));
      if (round == 0) contenders[i].signature.add(totals);
    }
  }
  for (std::size_t i = 0; i < contenders.size(); ++i)
    contenders[i].boards_a_second.push_back(static_cast<double>(set.boards.size()) /
                                            median(times[i]));
}

std::string as_table(std::span<const Contender> contenders, std::span<const BoardSet> sets) {
  std::string text =
      "Boards a second on one core, and times the plain search:\n\n" + padded("", 10);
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
    for (std::size_t i = 0; i < sets.size(); ++i)
      speeds[sets[i].name] = std::llround(contender.boards_a_second[i]);
    searches.push_back({{"name", contender.name},
                        {"boards_per_second", speeds},
                        {"signature", formatted("{:016x}", contender.signature.value)}});
  }
  return dump({{"searches", searches}}) + '\n';
}

Exit compare_kernels(const BenchArgs& args, const Dictionary& dictionary) {
  std::vector<Contender> contenders = contenders_for(dictionary, args.solver.kernel);
  std::vector<BoardSet> sets = args.files.empty() ? standard_sets() : std::vector<BoardSet>{};
  for (const std::string& file : args.files) sets.push_back(read_set(file, {dictionary.folding()}));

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
  if (!args.files.empty()) throw Error("--sizes rolls its own boards, and takes no file");
  if (!args.json)
    print(formatted("{:>11} {:>9} {:>12} {:>10}\n", "board", "words", "ms a board", "ns a cell"));
  Solver solver(dictionary, {}, args.solver);
  Json results = Json::array();
  for (const int side : {4, 5, 6, 7, 8, 9, 12, 20, 50, 100, 141, 142, 300, 1000, 4000}) {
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
      print(formatted("{:>11} {:>9} {:>12.4f} {:>10.0f}\n", formatted("{0}x{0}", side),
                      with_commas(static_cast<std::uint64_t>(words)), 1e3 * seconds,
                      1e9 * seconds / static_cast<double>(size.cell_count())));
  }
  if (args.json) print(dump({{"sizes", results}}) + '\n');
  return Exit::done;
}

Exit bench(const BenchArgs& args) {
  const Dictionary dictionary = args.words.load();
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
  command.option("--rounds", "N", "Timings to take the median of; 3 by default",
                 [&args](std::string_view text) { args.rounds = parse_number(text, 1, 1000); });
  command.option("--kernel", "NAME", "Time only this kernel: avx512, avx2, simd128 or portable",
                 [&args](std::string_view name) { args.solver.kernel = name; });
  command.flag("--json", "Print JSON", args.json);
  args.words.declare(command);
}

}  // namespace boggle::cli
