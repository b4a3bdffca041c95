#include "rooms/word_lists.hpp"

#include "rooms/limits.hpp"
#include "text/format.hpp"
#include "text/languages.hpp"

#include <algorithm>

namespace boggle::rooms {
namespace {

/// "2026-12-25" is 20261225, so that every server has the same board that day.
std::uint64_t seed_of_day(std::string day) {
  std::erase(day, '-');
  return std::stoull(day);
}

}  // namespace

std::vector<Language> WordLists::languages() const {
  std::vector<Language> found;
  for (const LanguageFacts& facts : boggle::languages())
    if (lists_.contains(facts.language) || source_.has(facts.language))
      found.push_back(facts.language);
  return found;
}

const Vocabulary& WordLists::vocabulary(const Settings& settings) {
  if (!lists_.contains(settings.language))
    lists_.emplace(settings.language, source_.load(settings.language));
  return vocabularies_
      .try_emplace({settings.language, settings.allow_offensive}, lists_.at(settings.language),
                   settings.allow_offensive)
      .first->second;
}

WordLists::Searches& WordLists::searches(const Settings& settings) {
  const std::tuple key(settings.language, settings.allow_offensive, settings.rules);
  if (!searches_.contains(key))
    searches_.emplace(key,
                      Searches{Solver(vocabulary(settings).words, Rules::preset(settings.rules))});
  return searches_.at(key);
}

Board WordLists::board_for(const Settings& settings, Entropy& entropy) {
  if (!settings.board.empty()) return read_board(settings.board, settings);
  const Vocabulary& words = vocabulary(settings);
  std::map<int, BoardPicker>& pickers = searches(settings).pickers_by_side;
  if (!pickers.contains(settings.side))
    pickers.emplace(settings.side,
                    BoardPicker(usual_dice(words.words, {settings.side, settings.side}),
                                words.words, Rules::preset(settings.rules)));
  return pickers.at(settings.side)
      .pick(settings.density, settings.day.empty() ? entropy.next() : seed_of_day(settings.day));
}

Board WordLists::read_board(std::string_view text, const Settings& settings, Notes* notes) {
  Board board = parse_board(text, {vocabulary(settings).words.folding()}, notes);
  if (board.tiles().size() > limits::board_cells)
    throw Error(
        formatted("the board is past this page's limit of {} tiles; `boggle solve` takes any",
                  limits::board_cells));
  if (board.wildcard_count() > limits::wildcards)
    throw Error(formatted("the board is past this page's limit of {} wildcard", limits::wildcards));
  return board;
}

Solution WordLists::solve(const Board& board, const Settings& settings, const Deadline& deadline) {
  Solution solution = searches(settings).solver.solve(board, deadline);
  if (!solution.totals().complete)
    throw Error(formatted("the board takes over this page's limit of {} ms to solve",
                          limits::paper_time.count()));
  return solution;
}

}  // namespace boggle::rooms
