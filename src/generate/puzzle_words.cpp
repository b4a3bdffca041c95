#include "generate/puzzle_words.hpp"

#include "core/scoring.hpp"
#include "dictionary/as_spelled.hpp"
#include "dictionary/editing.hpp"
#include "dictionary/lexicon_builder.hpp"
#include "generate/difficulty.hpp"
#include "text/quoting.hpp"
#include "text/utf8.hpp"

namespace boggle {

PuzzleWords::PuzzleWords(const Dictionary& list, const Rules& rules, const PuzzleOptions& options)
    : list_(list),
      rules_(rules),
      allows_all_(options.allow_offensive),
      banned_(list.folding()),
      sensitive_(list.folding(), OffensiveWords::Tier::sensitive),
      usual_(common_words(options.rarity)),
      required_(edited_by(options)),
      all_solver_(list, rules, {.may_index = false}),
      required_solver_(required_, rules) {}

Dictionary PuzzleWords::common_words(int rarest) const try {
  return up_to_rarity(list_, rarest).subset([&](std::string_view word, int) {
    return rules_.is_long_enough(static_cast<int>(to_utf32(word).size())) && !is_banned(word) &&
           !is_sensitive(word);
  });
} catch (const Error&) {
  throw Error(formatted("the list has no word of {} letters or more with a rarity up to {}",
                        rules_.min_length, rarest));
}

Dictionary PuzzleWords::edited_by(const PuzzleOptions& options) const {
  Dictionary words = usual_;
  if (!options.demoted.empty()) {
    const Dictionary demoted = Dictionary::of(options.demoted, list_.folding());
    for (const std::string& word : options.required)
      if (demoted.contains(word)) throw Error(in_quotes(word) + " is both demoted and required");
    words = words.subset([&](std::string_view word, int) { return !demoted.contains(word); });
  }
  if (options.required.empty()) return words;
  LexiconBuilder added(list_.folding());
  for (const std::string& word : options.required)
    if (!added.add(word, static_cast<std::uint8_t>(
                             list_.rarity(word).value_or(Dictionary::common_rarity))))
      throw Error(in_quotes(word) + " is not all letters");
  return union_of(words, added.build());
}

Puzzle PuzzleWords::puzzle_of(const Board& board, const std::string& typed_theme) {
  const std::string theme = list_.folding()(typed_theme).value_or("");
  Puzzle puzzle{board, theme, {}, {}};
  const auto spelling = [&](std::string_view text) {
    return as_spelled(text, list_.contains(text) ? list_
                            : required_.contains(text)
                                ? required_
                                : Dictionary::of(std::array{typed_theme}, list_.folding()));
  };
  const auto entry = [&](std::string_view text, int points, std::span<const Cell> path) {
    return PuzzleWord{std::string(text), points, {path.begin(), path.end()}, spelling(text)};
  };
  const Solution required = required_solver_.solve(board);
  for (const FoundWord& word : required.words())
    puzzle.required.push_back(entry(word.text, word.points, word.path));
  const Judgement judged = theme.empty() ? Judgement{} : judge(theme, board, required_, rules_);
  if (judged.verdict == Verdict::not_a_word)
    puzzle.required.insert(
        std::ranges::lower_bound(puzzle.required, theme, {}, &PuzzleWord::text),
        entry(theme, path_points(to_utf32(theme), judged.path, board, rules_), judged.path));

  const Solution all = all_solver_.solve(board);
  for (const FoundWord& word : all.words())
    if (word.text != theme && !required_.contains(word.text) && !is_banned(word.text))
      puzzle.bonus.emplace_back(entry(word.text, word.points, word.path)).is_sensitive =
          is_sensitive(word.text);

  const auto [dead_tiles, effort] = use_of_key(board, required, judged);
  puzzle.difficulty = difficulty_of(effort, board.tile_count());
  if (usual_.contains(theme) && !required_.contains(theme))
    puzzle.notes.emplace_back(formatted("{} is demoted, but a theme is always required", theme));
  if (dead_tiles > 0)
    puzzle.notes.emplace_back(formatted("no required word uses {}", counted(dead_tiles, "tile")));
  return puzzle;
}

}  // namespace boggle
