#include "cli/commands.hpp"
#include "console/console.hpp"
#include "console/options.hpp"
#include "os/text_reader.hpp"
#include "solver/line_scorer.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace boggle::cli {
namespace {

struct ScoreArgs {
  std::vector<std::string> files;
  bool json = false;
  WordOptions words;
  RuleOptions rules;
  BoardOptions boards;
  SearchOptions search;
  TimeLimit time;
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
  text += dump({{"board", board}, {"count", totals.words}, {"points", totals.points}}) + '\n';
}

constexpr std::size_t most_grid_bytes = 2048;

bool looks_like_one_grid(std::string_view opening, const Notation& notation, bool has_bad_line) {
  if (opening.size() > most_grid_bytes || !has_any(trimmed(opening), "\n")) return false;
  try {
    const Board grid = parse_board(opening, {notation.folding, notation.plain_q});
    return grid.rows() == grid.cols() || has_bad_line;
  } catch (const Error&) {
    return false;
  }
}

Exit score(const ScoreArgs& args) {
  const std::string path = only_operand(args.files, "file").value_or("-");
  if (path == "-") ask_for_input("a board a line");
  const Dictionary dictionary = args.words.load();
  const Rules rules = args.rules.rules();
  const Notation notation = args.boards.notation(dictionary.folding());
  Notes notes;
  TextReader reader(InputFile(path, args.words.list.encoding), BoardLines::most_line_bytes, &notes);
  const Deadline deadline = args.time.deadline();

  std::string opening;
  const auto read = [&] {
    const std::string_view lines = reader.next();
    if (opening.size() <= most_grid_bytes) opening += lines.substr(0, most_grid_bytes + 1);
    return LineScorer::Lines{lines, reader.line()};
  };
  const auto describe = [&](const BoardLines& parsed, std::span<const Totals> totals,
                            std::string& text) {
    for (std::size_t i = 0; i < totals.size(); ++i) {
      if (!totals[i].complete) throw TimeLimit::error(parsed.sources[i].line, reader.name());
      (args.json ? append_json : append_row)(text, parsed.sources[i].text, totals[i]);
    }
  };
  bool has_bad_line = false;
  const auto write = [&](std::string_view text, std::span<const Error> bad_lines) {
    has_bad_line = has_bad_line || !bad_lines.empty();
    for (const Error& error : bad_lines) note(error.in(reader.name()).what());
    print_or_end(text, has_bad_line ? Exit::error : Exit::done);
  };
  LineScorer{dictionary, rules, notation, args.search.solver, deadline, read, describe, write}
      .run();

  show(notes);
  if (looks_like_one_grid(opening, notation, has_bad_line))
    note("the input looks like one grid, a row a line; `boggle solve` reads that");
  return has_bad_line ? Exit::error : Exit::done;
}

}  // namespace

void add_score(Command& program) {
  Command& command =
      program.add("score", "Count the words and points of many boards",
                  "  boggle score boards.txt\n"
                  "  boggle roll --count 1000000 | boggle score | sort -nrk3 | head");
  ScoreArgs& args = command.runs(score);
  command.operands = {"FILE",
                      "One board a line; by default standard input. Each comes back with "
                      "its words and points, between tabs",
                      &args.files};
  command.flag("--json", "Print a JSON object a line", args.json);
  args.words.declare(command);
  args.rules.declare(command);
  args.boards.declare(command);
  args.search.declare(command);
  args.time.declare(command);
}

}  // namespace boggle::cli
