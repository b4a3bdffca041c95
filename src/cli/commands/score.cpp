#include "cli/commands/commands.hpp"
#include "cli/options/board_file.hpp"
#include "cli/options/selection.hpp"
#include "console/countdown.hpp"
#include "json/answers.hpp"
#include "json/solution.hpp"
#include "text/strings.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace boggle::cli {
namespace {

struct ScoreArgs : GameOptions {
  std::vector<std::string> files;
  bool with_words = false;
  SelectionOptions shown;
};

void append_row(std::string& text, std::string_view board, Totals totals) {
  const std::size_t start = text.size();
  text += board;
  // A tab between tiles would shift the columns.
  if (has_any(board, "\t")) std::replace(&text[start], text.data() + text.size(), '\t', ',');
  for (const std::int64_t figure : {totals.words, totals.points}) {
    std::array<char, 24> field{'\t'};
    text.append(field.data(), std::to_chars(&field[1], &field.back(), figure).ptr);
  }
  text += '\n';
}

void append_json(std::string& text, std::string_view board, Totals totals) {
  text += dump(json_of(board, totals)) + '\n';
}

Exit score(const ScoreArgs& args) {
  const std::string path = only_operand(args.files, "file").value_or("-");
  Setup setup = args.setup();
  const Rules& rules = setup.rules();
  std::vector<Solver> solvers;
  while (std::ssize(solvers) < args.request.solver.threads)
    solvers.emplace_back(
        setup.words(), rules,
        SolverOptions{.kernel = args.request.solver.kernel, .paths = args.shown.with_paths});

  const Countdown deadline(args.timeout);
  using Sources = std::span<const BoardLines::Source>;
  const auto give_totals = [&](std::span<const Board> boards, Sources sources, std::size_t thread,
                               std::string& text) {
    std::vector<Totals> totals(boards.size());
    solvers[thread].score(boards, totals, deadline);
    std::size_t done = 0;
    for (; done < totals.size() && totals[done].complete; ++done)
      (args.json ? append_json : append_row)(text, sources[done].text, totals[done]);
    return done;
  };
  std::vector<Solution> solutions(solvers.size());
  const auto give_words = [&](std::span<const Board> boards, Sources sources, std::size_t thread,
                              std::string& text) {
    Solution& solution = solutions[thread];
    for (std::size_t i = 0; i < boards.size(); ++i) {
      solvers[thread].solve(boards[i], solution, deadline);
      if (!solution.totals().complete) return i;
      const SelectedWords selected(solution, boards[i], rules, args.shown.selection(), deadline);
      text.append(R"({"board":)").append(dump(sources[i].text)) += ',';
      append_words_json(text, solution.totals(), selected.words(), nullptr);
      text += "}\n";
    }
    return boards.size();
  };
  return args.with_words || args.shown.is_given ? describe_boards(setup, path, give_words)
                                                : describe_boards(setup, path, give_totals);
}

}  // namespace

void add_score(Command& program) {
  Command& command =
      program.add("score", "Count or list the words of many boards",
                  "  boggle score boards.txt\n"
                  "  boggle score boards.txt --words --paths\n"
                  "  boggle roll --count 1000000 | boggle score | sort -nrk3 | head");
  ScoreArgs& args = command.runs(score);
  command.operands = {"FILE",
                      "One board a line, or grids one below another; by default standard input. "
                      "Each comes back with "
                      "its words and points, between tabs",
                      &args.files};
  command.flag("--words", "Print JSON, with each board's words. The next five imply it",
               args.with_words);
  args.shown.declare(command);
  args.declare(command, {"json", "timeout", "size", topics::rules, topics::search});
}

}  // namespace boggle::cli
