#include "rooms/protocol/paper.hpp"

#include "game/word_selection.hpp"
#include "game/written_words.hpp"
#include "json/answers.hpp"
#include "json/fields.hpp"
#include "rooms/limits.hpp"
#include "rooms/protocol/views.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"

namespace boggle::rooms {
namespace {

std::vector<PlayerList> lists_of(const Json& players) {
  if (!players.is_array() || players.size() > limits::seats)
    throw Error(formatted("\"players\" must be a list of at most {}", limits::seats));
  std::vector<PlayerList> lists;
  std::size_t words = 0;
  for (const Json& player : players) {
    lists.push_back(
        {printable(text_field(player, "name")), claimed_words(text_field(player, "words"))});
    words += lists.back().words.size();
  }
  if (words > limits::paper_words)
    throw Error(ErrorCode::past_limit, formatted("the lists are past the limit of {} words",
                                                 with_commas(limits::paper_words)))
        .as({"too-many-words", std::to_string(limits::paper_words)});
  return lists;
}

Selection selection_in(const Json& request) {
  Selection selection{one_of<Order>(text_field(request, "order"), order_names)};
  if (request.contains("through"))
    selection.through = path_in(Json::array({request["through"]}))[0];
  return selection;
}

}  // namespace

Json settle_paper_game(const Board& board, const Json& request, const Settings& settings,
                       WordLists& word_lists, Notes notes) {
  const Solution solution = word_lists.deal(board, settings).solution;
  const std::vector<PlayerList> lists = lists_of(request.value("players", Json::array()));
  const Vocabulary& vocabulary = *word_lists.vocabulary(settings);
  const Rules rules = Rules::preset(settings.rules);
  const Deadline deadline = Deadline::after(limits::paper_time);
  Json tallied = Json::array();
  for (const TalliedList& list : tally(lists, rules, [&](std::string_view word) {
         return vocabulary.judge(word, board, rules, deadline);
       }))
    tallied.push_back(list_view(list, vocabulary.words));
  if (board.rows() + 1 == board.cols())
    notes
        .emplace_back(formatted("the board has {} of {}",
                                counted(static_cast<unsigned>(board.rows()), "row"), board.cols()))
        .phrase = {"row-short", std::to_string(board.rows()), std::to_string(board.cols())};
  Json phrases = Json::array();
  for (const Note& note : notes) phrases.push_back(note.phrase);
  const Json answers =
      request.contains("order")
          ? answers_of(
                SelectedWords(solution, board, rules, selection_in(request), deadline).words(),
                vocabulary.words, settings.rarity)
          : answers_of(best_first(solution, settings.rarity), vocabulary.words, settings.rarity);
  return {{"board", json_of(board)}, {"bonuses", bonuses_json(board)},
          {"answers", answers},      {"lists", tallied},
          {"notes", notes},          {"note_phrases", phrases}};
}

}  // namespace boggle::rooms
