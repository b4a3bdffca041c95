#include "server/cupboard.hpp"

#include "core/languages.hpp"
#include "server/limits.hpp"
#include "server/secrets.hpp"

#include <boggle/builtin.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace boggle::server {
namespace {

/// "2026-12-25" is 20261225, so that every server has the same board that day.
std::uint64_t seed_of_day(std::string day) {
  std::erase(day, '-');
  return std::stoull(day);
}

}  // namespace

Cupboard::Cupboard(const Dictionary& own_list, WordListOptions options)
    : default_language_(own_list.folding().language), options_(options) {
  lists_.emplace(default_language_, own_list);
  lists_.try_emplace(Language::english, builtin_dictionary());
}

std::vector<Language> Cupboard::languages() const {
  std::vector<Language> found;
  for (const LanguageFacts& facts : boggle::languages)
    if (lists_.contains(facts.language) || Dictionary::is_installed(facts.language))
      found.push_back(facts.language);
  return found;
}

const Vocabulary& Cupboard::vocabulary(const Settings& settings) {
  if (!lists_.contains(settings.language)) {
    options_.language = settings.language;
    lists_.emplace(settings.language, Dictionary::installed(options_));
  }
  return vocabularies_
      .try_emplace({settings.language, settings.allow_offensive}, lists_.at(settings.language),
                   settings.allow_offensive)
      .first->second;
}

Cupboard::Kit& Cupboard::kit(const Settings& settings) {
  const std::tuple key(settings.language, settings.allow_offensive, settings.rules);
  if (!kits_.contains(key))
    kits_.emplace(key, Kit{Solver(vocabulary(settings).words, Rules::preset(settings.rules))});
  return kits_.at(key);
}

Board Cupboard::board_for(const Settings& settings) {
  if (!settings.board.empty()) return read_board(settings.board, settings);
  const Vocabulary& words = vocabulary(settings);
  std::map<int, Picker>& pickers = kit(settings).pickers_by_side;
  if (!pickers.contains(settings.side))
    pickers.emplace(settings.side, Picker(usual_dice(words.words, {settings.side, settings.side}),
                                          words.words, Rules::preset(settings.rules)));
  return pickers.at(settings.side)
      .pick(settings.density, settings.day.empty() ? new_seed() : seed_of_day(settings.day));
}

Board Cupboard::read_board(std::string_view text, const Settings& settings, Notes* notes) {
  Board board = parse_board(text, {vocabulary(settings).words.folding()}, notes);
  if (board.tiles().size() > limits::board_cells)
    throw Error(
        fmt::format("the board is past this page's limit of {} tiles; `boggle solve` takes any",
                    limits::board_cells));
  if (board.wildcard_count() > limits::wildcards)
    throw Error(
        fmt::format("the board is past this page's limit of {} wildcard", limits::wildcards));
  return board;
}

Solution Cupboard::solve(const Board& board, const Settings& settings, const Deadline& deadline) {
  Solution solution = kit(settings).solver.solve(board, deadline);
  if (!solution.totals().complete)
    throw Error(fmt::format("the board takes over this page's limit of {} ms to solve",
                            limits::paper_time.count()));
  return solution;
}

}  // namespace boggle::server
