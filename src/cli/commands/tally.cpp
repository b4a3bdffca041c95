#include "cli/commands/commands.hpp"
#include "cli/options/judging.hpp"
#include "cli/output/tally_text.hpp"
#include "console/console.hpp"
#include "console/countdown.hpp"
#include "game/score_sheet.hpp"
#include "json/answers.hpp"

namespace boggle::cli {
namespace {

struct TallyArgs : JudgeOptions {
  std::vector<std::string> files;
};

Exit settle(const TallyArgs& args) {
  const std::string sheet = only_operand(args.files, "sheet").value_or("-");
  Setup setup = args.setup();
  const Board board = args.board(setup);
  const auto scores = [&](std::string_view word) {
    return setup.words().contains(word) &&
           setup.judge(word, board, Countdown(args.timeout)).verdict == Verdict::valid;
  };
  if (sheet == "-") ask_for_input("a line for each player, as \"Ann: cat, dog\"");
  const std::vector<PlayerList> lists = read_file(
      setup, sheet, limits::sheet_bytes,
      [&](std::string_view text, Notes* notes) { return parse_score_sheet(text, scores, *notes); });

  const Countdown deadline(args.timeout);
  const std::vector<TalliedList> tallied = tally(lists, setup.rules(), [&](std::string_view word) {
    return setup.judge(word, board, deadline);
  });
  print(args.json ? dump(tally_json(tallied)) + '\n' : tally_text(tallied));
  return Exit::done;
}

}  // namespace

void add_tally(Command& program) {
  Command& command = program.add(
      "tally", "Score a game that was played on paper",
      "  boggle tally --board ATEE/APYO/TINU/EDSE sheet.txt\n"
      R"(  printf 'Ann: pine, tin\nBob: pine, pins\n' | boggle tally --board board.txt)");
  TallyArgs& args = command.runs(settle);
  command.operands = {"SHEET",
                      "Lines of NAME: word, word …, or a spreadsheet; by default standard input",
                      &args.files};
  args.declare_with_board(command);
}

}  // namespace boggle::cli
