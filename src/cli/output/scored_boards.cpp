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
  std::string drawing;
  if (output_is_terminal() && !boards.empty()) {
    drawing = draw_board(boards[0].board, terminal_width()) + styled(summary, Style::bold);
    boards = boards.subspan(1);
  }
  std::string lines;
  for (const ScoredBoard& scored : boards) lines += line_of(scored);
  // A long list would push the summary off the screen.
  print(boards.size() <= 10 ? drawing + lines : lines + drawing);
  if (drawing.empty()) print_error(summary);
}

}  // namespace boggle::cli
