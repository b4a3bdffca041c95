#include "cli/output/puzzle_printer.hpp"

#include "cli/output/puzzle_sheet.hpp"
#include "console/console.hpp"
#include "console/drawing.hpp"
#include "json/answers.hpp"
#include "json/puzzle_link.hpp"
#include "text/quoting.hpp"

namespace boggle::cli {
namespace {

constexpr std::string_view end_of_book = "]}";

std::string words_text(std::string_view name, const std::vector<PuzzleWord>& words) {
  std::vector<std::string> texts;
  for (const PuzzleWord& word : words)
    if (!word.is_sensitive) texts.push_back(word.spelled);
  return formatted("{}\n{}", styled(counted(texts.size(), name), Style::cyan),
                   in_columns(texts, terminal_width()));
}

std::string puzzle_text(const Puzzle& puzzle, std::size_t number) {
  std::vector<std::string> facts{styled(formatted("Puzzle {}", number), Style::bold), puzzle.date,
                                 to_string(puzzle.board), puzzle.theme,
                                 formatted("difficulty {}", puzzle.difficulty)};
  std::erase(facts, "");
  return formatted("{}\n{}{}{}", joined(facts, "  "), draw_board(puzzle.board, terminal_width()),
                   words_text("required word", puzzle.required),
                   words_text("bonus word", puzzle.bonus));
}

}  // namespace

PuzzlePrinter::PuzzlePrinter(PuzzleBook book, std::uint64_t seed, Layout layout)
    : book_(std::move(book)), layout_(std::move(layout)) {
  if (layout_.form != Form::json) return;
  Json start{{"seed", seed}};
  start.update(json_of(book_));
  text_ = dump(start);
  text_.resize(text_.size() - end_of_book.size());
}

void PuzzlePrinter::add(const Puzzle& puzzle) {
  const bool is_first = ++count_ == 1;
  const std::string link = layout_.site ? *layout_.site + '#' + link_to(puzzle, book_) : "";
  if (layout_.form == Form::plain) {
    text_.append(is_first ? "" : "\n") += puzzle_text(puzzle, count_);
    if (layout_.site) text_.append(printable(link)) += '\n';
  } else if (layout_.form == Form::json) {
    Json json = json_of(puzzle);
    if (layout_.site) json["link"] = link;
    text_.append(is_first ? "" : ",") += dump(json);
  } else {
    book_.puzzles.push_back(puzzle);
  }
  if (!output_is_terminal()) print_if_full(text_);
}

void PuzzlePrinter::close() {
  if (layout_.form == Form::json) text_.append(end_of_book) += '\n';
  if (layout_.form == Form::html)
    text_ = render_text(layout_.page,
                        page_fields(book_, layout_.paper, layout_.pages.value_or(Pages::both)));
  if (layout_.form == Form::svg && count_ > 0)
    text_ = puzzle_sheet(book_, layout_.paper, layout_.pages.value_or(Pages::puzzles));
  print(text_);
}

}  // namespace boggle::cli
