#include "rooms/model/word_lists.hpp"

#include "dictionary/lexicon_builder.hpp"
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

/// The required words are the common ones.
Dictionary words_of(const PuzzleBook& book) {
  LexiconBuilder builder(book.folding);
  for (const PuzzleWord& word : book.puzzles.at(0).required) builder.add(word.spelled, 1);
  for (const PuzzleWord& word : book.puzzles.at(0).bonus)
    builder.add(word.spelled, word.is_sensitive ? sensitive_rarity : sensitive_rarity - 1);
  return builder.build();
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

std::shared_ptr<const Vocabulary> WordLists::vocabulary(const Settings& settings) {
  if (settings.own_puzzle)
    return std::make_shared<Vocabulary>(words_of(*settings.own_puzzle), true);
  OfLanguage& its = languages_.at(settings.language);
  const std::scoped_lock lock(its.loading);
  const bool allows = settings.allow_offensive;
  if (!its.vocabularies.contains(allows))
    its.vocabularies[allows] =
        std::make_shared<Vocabulary>(source_.load(settings.language), allows);
  its.is_loaded = true;
  return its.vocabularies.at(allows);
}

Setup WordLists::setup_for(const Settings& settings, Notes* notes) {
  Dictionary words = vocabulary(settings)->words;
  Request request{.list{settings.language, words.folding().keep_accents}, .rules = settings.rules};
  // A game solves one board, and an index of every language would fill the memory.
  request.solver.may_index = false;
  Setup::FrontEnd game{[words](Folding) { return words; }};
  if (notes != nullptr) game.tell = [notes](const Note& note) { notes->push_back(note); };
  if (source_.is_own(settings.language)) request.own_words = words;
  return {request, game};
}

Setup& WordLists::setup_in(Setups& setups, const Settings& settings) {
  return setups.try_emplace({settings.allow_offensive, settings.rules}, setup_for(settings))
      .first->second;
}

Deal WordLists::roll(const Settings& settings, std::uint64_t seed) {
  if (settings.own_puzzle)
    return deal(settings.own_puzzle->puzzles.at(0).board, settings, 4 * limits::paper_time);
  OfLanguage& its = languages_.at(settings.language);
  const std::scoped_lock lock(its.rolling);
  Setup& setup = setup_in(its.for_rolled, settings);
  if (!settings.day.empty()) seed = seed_of_day(settings.day);
  Board board = settings.is_puzzle ? setup.puzzle({}, seed, 0, {}).board
                                   : picker_for(its, settings).pick(settings.density, seed);
  Solution solution = setup.solver().solve(board);
  return {settings, vocabulary(settings), std::move(board), std::move(solution)};
}

BoardPicker& WordLists::picker_for(OfLanguage& its, const Settings& settings) {
  Setup& setup = setup_in(its.for_rolled, settings);
  Request sized = setup.request();
  sized.size = {settings.side, settings.side};
  return its.pickers
      .try_emplace({settings.allow_offensive, settings.rules, settings.side},
                   setup.with(sized).dice(), setup.words(), setup.rules())
      .first->second;
}

Board WordLists::read_board(std::string_view text, const Settings& settings, Notes* notes) {
  Board board = setup_for(settings, notes).board(text);
  if (board.tiles().size() > limits::board_cells)
    throw Error(ErrorCode::past_limit,
                formatted("the board is past this page's limit of {} tiles", limits::board_cells))
        .as({"too-many-tiles", std::to_string(limits::board_cells)});
  if (board.wildcard_count() > limits::wildcards)
    throw Error(ErrorCode::past_limit,
                formatted("the board is past this page's limit of {} wildcard", limits::wildcards))
        .as({"too-many-wildcards"});
  return board;
}

Deal WordLists::deal(Board board, const Settings& settings, std::chrono::milliseconds time) {
  const auto list = vocabulary(settings);
  OfLanguage& its = languages_.at(settings.language);
  const std::scoped_lock lock(its.solving);
  std::optional<Solver> own;
  Solver& solver = settings.own_puzzle ? own.emplace(list->words, settings.game_rules())
                                       : setup_in(its.for_typed, settings).solver();
  Solution solution = solver.solve(board, Deadline::after(time));
  if (!solution.totals().complete)
    throw Error(ErrorCode::past_limit,
                formatted("the board takes over this page's limit of {} ms to solve", time.count()))
        .as({"board-too-slow"});
  return {settings, list, std::move(board), std::move(solution)};
}

}  // namespace boggle::rooms
