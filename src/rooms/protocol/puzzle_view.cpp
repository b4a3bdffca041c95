#include "rooms/protocol/puzzle_view.hpp"

#include "game/hints.hpp"
#include "json/answers.hpp"
#include "json/puzzle_link.hpp"
#include "solver/paths/best_path.hpp"
#include "text/utf8.hpp"

#include <map>

namespace boggle::rooms {

Json puzzle_view(const SeatedRound& seated) {
  const Round& round = seated.round;
  const std::vector<FoundWord> left = words_to_find(round, 0);
  std::map<int, int> words_of_length;
  for (const FoundWord& word : round.solution().words())
    if (round.is_common(word.text)) ++words_of_length[word.letters];
  Json lengths = Json::array();
  for (const auto& [letters, words] : words_of_length)
    lengths.push_back({{"letters", letters},
                       {"words", words},
                       {"found", words - std::ranges::count(left, letters, &FoundWord::letters)}});

  const Board& board = round.board();
  std::vector<Cell> used_up;
  for (Cell cell; cell.row < board.rows(); ++cell.row)
    for (cell.col = 0; cell.col < board.cols(); ++cell.col)
      if (!board.is_hole(cell) && std::ranges::all_of(left, [&](const FoundWord& word) {
            return best_path(to_utf32(word.text), board, round.rules(), {}, cell).empty();
          }))
        used_up.push_back(cell);
  Json view{{"lengths", lengths}, {"used_up", json_list(used_up)}};
  if (const auto& book = seated.settings.own_puzzle) {
    const Puzzle& puzzle = book->puzzles.at(0);
    view["title"] = book->title_of(puzzle);
    if (seated.results) view["link"] = link_to(puzzle, *book);
  }
  return view;
}

}  // namespace boggle::rooms
