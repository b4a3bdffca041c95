#include "cli/output/scored_boards.hpp"

#include "console/console.hpp"
#include "console/drawing.hpp"
#include "text/format.hpp"

namespace boggle::cli {

std::string line_of(const ScoredBoard& scored) {
  return formatted("{}\t{}\t{}\n", to_string(scored.board), scored.totals.words,
                   scored.totals.points);
}

void print_boards(std::span<const ScoredBoard> boards, const std::string& summary) {
  std::string text;
  if (output_is_terminal() && !boards.empty()) {
    text = draw_board(boards[0].board, terminal_width()) + styled(summary, Style::bold);
    boards = boards.subspan(1);
  } else {
    print_error(summary);
  }
  for (const ScoredBoard& scored : boards) text += line_of(scored);
  print(text);
}

}  // namespace boggle::cli
