#include "cli/commands/commands.hpp"
#include "cli/options/selection.hpp"
#include "console/console.hpp"
#include "console/countdown.hpp"
#include "console/drawing.hpp"
#include "console/options.hpp"
#include "json/solution.hpp"
#include "text/format.hpp"

#include <map>

namespace boggle::cli {
namespace {

struct SolveArgs : GameOptions {
  std::vector<std::string> board;
  std::optional<std::string> file;
  bool list = false;
  SelectionOptions shown;
};

using Words = std::span<const FoundWord>;

void print_list(Words words) {
  std::string text;
  for (const FoundWord& word : words) print_if_full(text.append(word.text) += '\n');
  print(text);
}

void print_table(Words words, const Dictionary& dictionary, bool with_paths) {
  std::string text;
  for (const FoundWord& word : words) {
    text += formatted("{}\t{}", word.text, word.points);
    for (const Cell& cell : with_paths ? word.path : std::span<const Cell>())
      text +=
          formatted("{}{},{}", &cell == word.path.data() ? '\t' : ' ', cell.row + 1, cell.col + 1);
    if (const auto spellings = dictionary.spellings(word.text); !spellings.empty())
      text += formatted("\t{}", joined(spellings, ", "));
    print_if_full(text += '\n');
  }
  print(text);
}

std::string label_of(const FoundWord& word, const Dictionary& dictionary, bool with_points) {
  std::string label(word.text);
  if (with_points) label += formatted(" {}", word.points);
  if (const auto spellings = dictionary.spellings(word.text); !spellings.empty())
    label += formatted(": {}", joined(spellings, ", "));
  return label;
}

/// For rules that score by length alone. The longest words come last, where they stay in sight.
void print_by_length(Words words, const Dictionary& dictionary) {
  struct Group {
    int points = 0;
    std::vector<std::string> words;
  };
  std::map<int, Group> by_length;
  for (const FoundWord& word : words) {
    by_length[word.letters].points = word.points;
    by_length[word.letters].words.push_back(label_of(word, dictionary, false));
  }
  for (const auto& [letters, group] : by_length) {
    const std::string worth = formatted("{}, {}{}", counted(group.words.size(), "word"),
                                        counted(static_cast<unsigned>(group.points), "point"),
                                        group.words.size() > 1 ? " each" : "");
    print(formatted("\n{}  {}\n{}",
                    styled(counted(static_cast<unsigned>(letters), "letter"), Style::cyan),
                    styled(worth, Style::dim), in_columns(group.words, terminal_width())));
  }
}

void print_in_order(Words words, const Dictionary& dictionary) {
  std::vector<std::string> labels;
  for (const FoundWord& word : words) labels.push_back(label_of(word, dictionary, true));
  print('\n' + in_columns(labels, terminal_width()));
}

void print_paths(Words words, const Dictionary& dictionary, const Board& board) {
  for (const FoundWord& word : words)
    print(formatted("\n{}\n{}", styled(label_of(word, dictionary, true), Style::bold),
                    draw_path(board, word.path)));
}

Board board_from(const SolveArgs& args, Setup& setup) {
  if (args.file && !args.board.empty()) throw Error("give a board or --file, not both");
  const bool is_dash = args.board == std::vector<std::string>{"-"};
  if (!args.board.empty() && !is_dash) return board_of(setup, args.board);
  if (!args.file) ask_for_input("the board, a row a line");
  return read_board_file(setup, args.file.value_or("-"));
}

Exit solve(const SolveArgs& args) {
  check_one_form({args.list, args.json || args.shown.with_paths});
  Setup setup = args.setup();
  const Dictionary& dictionary = setup.words();
  const Rules& rules = setup.rules();
  const Board board = board_from(args, setup);

  ProgressBar bar("Solving");
  const Countdown deadline(args.timeout);
  SolverOptions options = args.request.solver;
  options.paths = args.json || args.shown.with_paths;
  options.progress = [&bar](double fraction) { bar.show(fraction); };
  const Solution solution = Solver(dictionary, rules, options).solve(board, deadline);
  bar.clear();
  require_complete(solution.totals().complete);

  const bool is_for_terminal = output_is_terminal() && !args.list && !args.json;
  Selection selection = args.shown.selection();
  if (is_for_terminal && !args.shown.order && !rules.letter_values.empty())
    selection.order = Order::points;
  const SelectedWords selected(solution, board, rules, selection, deadline);
  const Words words = selected.words();
  std::string summary = summary_of(solution.totals());
  if (words.size() < solution.words().size())
    summary += formatted("; {} shown", with_commas(words.size()));

  if (args.list) {
    print_list(words);
  } else if (args.json) {
    print(solution_json(board, solution.totals(), words, setup.words(), {.plain_q = true},
                        print_if_full) +
          '\n');
  } else if (!is_for_terminal) {
    print_table(words, dictionary, args.shown.with_paths);
    print_error(summary + '\n');
  } else {
    if (args.shown.with_paths)
      print_paths(words, dictionary, board);
    else
      (args.shown.order || selection.order != Order::alphabet ? print_in_order : print_by_length)(
          words, dictionary);
    // Last, since a long list scrolls away all that is above it.
    print('\n' + draw_board(board, terminal_width()) + styled(summary, Style::bold) + '\n');
  }
  return Exit::done;
}

}  // namespace

void add_solve(Command& program) {
  Command& command =
      program.add("solve", "Find every word on one board",
                  "  boggle solve NEEA BART TIEN TREF\n"
                  "  boggle solve pers/late/sind --list\n"
                  "  boggle solve --file board.csv --rules big --json\n"
                  "  boggle solve 'C:TL A R/X S:DW T' --rules ruzzle --top 3 --paths\n"
                  "  boggle solve côté --language fr");
  SolveArgs& args = command.runs(solve);
  command.operands = {"BOARD",
                      "Its rows, or a .txt, .csv, .tsv or .json file; by default it is "
                      "read from standard input",
                      &args.board};
  command.option("--file", "FILE", "Read the board from a file", args.file);
  command.flag("--list", "Print the words alone, one a line", args.list);
  args.shown.declare(command);
  args.declare(command, {"json", "timeout", "size", topics::rules, topics::search});
}

}  // namespace boggle::cli
