#include "rooms/word_lists.hpp"

#include "core/scoring.hpp"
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

Solver& solver_in(auto& solvers, const Dictionary& words, const Settings& settings) {
  return solvers
      .try_emplace({settings.allow_offensive, settings.rules}, words, Rules::preset(settings.rules))
      .first->second;
}

}  // namespace

WordLists::WordLists(const WordSource& source) : source_(source) {
  for (const LanguageFacts& facts : boggle::languages()) languages_.try_emplace(facts.language);
}

bool WordLists::is_offered(Language language) const {
  return languages_.at(language).is_loaded || source_.has(language);
}

std::vector<Language> WordLists::languages() const {
  std::vector<Language> found;
  for (const LanguageFacts& facts : boggle::languages())
    if (is_offered(facts.language)) found.push_back(facts.language);
  return found;
}

void WordLists::check_offered(Language language) const {
  // The source knows best what to say.
  if (!is_offered(language)) source_.load(language);
}

const Vocabulary& WordLists::vocabulary(const Settings& settings) {
  OfLanguage& its = languages_.at(settings.language);
  const std::scoped_lock lock(its.loading);
  if (!its.list) its.list = source_.load(settings.language);
  its.is_loaded = true;
  return its.vocabularies.try_emplace(settings.allow_offensive, *its.list, settings.allow_offensive)
      .first->second;
}

Deal WordLists::roll(const Settings& settings, std::uint64_t seed) {
  const Vocabulary& list = vocabulary(settings);
  OfLanguage& its = languages_.at(settings.language);
  const std::scoped_lock lock(its.rolling);
  Board board = settings.is_puzzle ? puzzle_of_day(its, settings) : pick(its, settings, seed);
  Solution solution = solver_in(its.for_rolled, list.words, settings).solve(board);
  return {settings, &list, std::move(board), std::move(solution)};
}

Board WordLists::puzzle_of_day(OfLanguage& its, const Settings& settings) {
  if (!its.puzzles) its.puzzles.emplace(vocabulary(settings).words, Rules::preset(settings.rules));
  Puzzle puzzle = its.puzzles->make(seed_of_day(settings.day));
  if (!puzzle.shortfall.empty())
    throw Error("this word list has too few common words for a puzzle");
  return std::move(puzzle.board);
}

Board WordLists::pick(OfLanguage& its, const Settings& settings, std::uint64_t seed) {
  const Vocabulary& list = vocabulary(settings);
  const std::tuple key(settings.allow_offensive, settings.rules, settings.side);
  if (const Rules rules = Rules::preset(settings.rules); !its.pickers.contains(key))
    its.pickers.try_emplace(key,
                            usual_dice(list.words, {settings.side, settings.side}, rules.plain_q),
                            list.for_seeds(source_.seed_words(settings.language)), rules);
  return its.pickers.at(key).pick(settings.density,
                                  settings.day.empty() ? seed : seed_of_day(settings.day));
}

Board WordLists::read_board(std::string_view text, const Settings& settings, Notes* notes) {
  const Rules rules = Rules::preset(settings.rules);
  Board board = parse_board(text, {vocabulary(settings).words.folding(), rules.plain_q}, notes);
  check_bonuses(board, rules);
  if (board.tiles().size() > limits::board_cells)
    throw Error(formatted("the board is past this page's limit of {} tiles", limits::board_cells));
  if (board.wildcard_count() > limits::wildcards)
    throw Error(formatted("the board is past this page's limit of {} wildcard", limits::wildcards));
  return board;
}

Deal WordLists::deal(Board board, const Settings& settings, std::chrono::milliseconds time) {
  const Vocabulary& list = vocabulary(settings);
  OfLanguage& its = languages_.at(settings.language);
  const std::scoped_lock lock(its.solving);
  Solver& solver = solver_in(its.for_typed, list.words, settings);
  Solution solution = solver.solve(board, Deadline::after(time));
  if (!solution.totals().complete)
    throw Error(
        formatted("the board takes over this page's limit of {} ms to solve", time.count()));
  return {settings, &list, std::move(board), std::move(solution)};
}

}  // namespace boggle::rooms
