#include "cli/commands.hpp"
#include "console/console.hpp"
#include "console/drawing.hpp"
#include "console/options.hpp"
#include "solver/answer_json.hpp"
#include "text/format.hpp"
#include "text/utf8.hpp"

#include <map>

namespace boggle::cli {
namespace {

struct SolveArgs {
  std::vector<std::string> board;
  std::optional<std::string> file;
  bool list = false;
  bool json = false;
  WordOptions words;
  RuleOptions rules;
  BoardOptions boards;
  SearchOptions search;
  TimeLimit time;
};

std::string summary_of(Totals totals) {
  return formatted("{}, {}", counted(static_cast<std::uint64_t>(totals.words), "word"),
                   counted(static_cast<std::uint64_t>(totals.points), "point"));
}

void print_list(const Solution& solution) {
  std::string text;
  for (const FoundWord& word : solution.words()) print_if_full(text.append(word.text) += '\n');
  print(text);
}

void print_table(const Solution& solution, const Dictionary& dictionary) {
  std::string text;
  for (const FoundWord& word : solution.words()) {
    text += formatted("{}\t{}", word.text, word.points);
    if (const auto spellings = dictionary.spellings(word.text); !spellings.empty())
      text += formatted("\t{}", joined(spellings, ", "));
    print_if_full(text += '\n');
  }
  print(text);
  print_error(summary_of(solution.totals()) + '\n');
}

void print_for_terminal(const Board& board, const Solution& solution,
                        const Dictionary& dictionary) {
  struct Group {
    int points = 0;
    std::vector<std::string> words;
  };
  std::map<int, Group, std::greater<>> by_length;
  for (const FoundWord& word : solution.words()) {
    Group& group = by_length[word.letters];
    group.points = word.points;
    std::string& shown = group.words.emplace_back(word.text);
    if (const auto spellings = dictionary.spellings(word.text); !spellings.empty())
      shown += formatted(": {}", joined(spellings, ", "));
  }

  const std::size_t width = terminal_width();
  std::string text = draw_board(board, width);
  for (const auto& [letters, group] : by_length) {
    const std::string worth = formatted("{}, {}{}", counted(group.words.size(), "word"),
                                        counted(static_cast<unsigned>(group.points), "point"),
                                        group.words.size() > 1 ? " each" : "");
    text += formatted("\n{}  {}\n",
                      styled(counted(static_cast<unsigned>(letters), "letter"), Style::cyan),
                      styled(worth, Style::dim));
    print_if_full(text += in_columns(group.words, width));
  }
  print(text + '\n' + styled(summary_of(solution.totals()), Style::bold) + '\n');
}

Board board_from(const SolveArgs& args, Folding folding) {
  if (args.file && !args.board.empty()) throw Error("give a board or --file, not both");
  const bool is_dash = args.board == std::vector<std::string>{"-"};
  if (!args.board.empty() && !is_dash)
    return args.boards.board_of(args.board, folding, args.words.list.encoding);
  if (!args.file) ask_for_input("the board, a row a line");
  return args.boards.read(args.file.value_or("-"), folding, args.words.list.encoding);
}

/// A letter of another script can look just like one of the list's.
void note_foreign_letter(const Board& board, const Alphabet& alphabet) {
  const TileSet& tiles = board.tile_set();
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
    for (const char32_t letter : tiles.code_points(static_cast<Tile>(tile))) {
      if (letter < 0x80 || alphabet.code(letter)) continue;
      note(formatted("no word of the list has the letter {} (U+{:04X}); see --language and --dict",
                     to_utf8({&letter, 1}), std::uint32_t{letter}));
      return;
    }
  }
}

Exit solve(const SolveArgs& args) {
  if (args.list && args.json) throw Error("give --list or --json, not both");
  const Dictionary dictionary = args.words.load();
  const Board board = board_from(args, dictionary.folding());

  note_foreign_letter(board, dictionary.alphabet());

  ProgressBar bar("Solving");
  SolverOptions options = args.search.solver;
  options.paths = args.json;
  options.progress = [&bar](double fraction) { bar.show(fraction); };
  const Solution solution =
      Solver(dictionary, args.rules.rules(), options).solve(board, args.time.deadline());
  bar.clear();
  if (!solution.totals().complete) throw TimeLimit::error();

  if (args.list)
    print_list(solution);
  else if (args.json)
    print(solution_json(board, solution, dictionary, print_if_full) + '\n');
  else if (output_is_terminal())
    print_for_terminal(board, solution, dictionary);
  else
    print_table(solution, dictionary);
  return Exit::done;
}

}  // namespace

void add_solve(Command& program) {
  Command& command = program.add("solve", "Find every word on one board",
                                 "  boggle solve NEEA BART TIEN TREF\n"
                                 "  boggle solve pers/late/sind --list\n"
                                 "  boggle solve --file board.csv --rules big --json\n"
                                 "  boggle solve côté --language fr");
  SolveArgs& args = command.runs(solve);
  command.operands = {"BOARD",
                      "Its rows, or a .txt, .csv, .tsv or .json file; by default it is "
                      "read from standard input",
                      &args.board};
  command.option("--file", "FILE", "Read the board from a file",
                 [&args](std::string_view path) { args.file = path; });
  command.flag("--list", "Print the words alone, one a line", args.list);
  command.flag("--json", "Print JSON, with a path for each word", args.json);
  args.words.declare(command);
  args.rules.declare(command);
  args.boards.declare(command);
  args.search.declare(command);
  args.time.declare(command);
}

}  // namespace boggle::cli
