// A setup's words and rules, and the boards that are read by them.

#include "core/scoring.hpp"
#include "dictionary/editing.hpp"
#include "dictionary/lexicon.hpp"
#include "setup/setup.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/utf8.hpp"

#include <set>

namespace boggle {

Setup Setup::with(Request request) const {
  Setup other(std::move(request), front_end_);
  std::tie(other.rules_, other.list_, other.words_) = std::tie(rules_, list_, words_);
  return other;
}

Folding Setup::folding() const {
  // A compiled dictionary knows its own language.
  if (request_.own_words) return request_.own_words->folding();
  return {request_.list.language.value_or(Language::english), request_.list.keep_accents};
}

const Rules& Setup::rules() {
  if (rules_) return *rules_;
  Rules rules = Rules::preset(request_.rules);
  rules.min_length = request_.min_length.value_or(rules.min_length);
  rules.table = request_.points.value_or(rules.table);
  rules.diagonals = !request_.no_diagonals;
  rules.plain_q |= request_.plain_q;
  if (request_.letter_values)
    rules.letter_values = parse_letter_values(*request_.letter_values, rules.letter_values);
  if (request_.max_length.value_or(rules.min_length) < rules.min_length)
    throw Error(
        formatted("the longest word cannot be under the shortest, of {} letters", rules.min_length))
        .see("max-length");
  if (request_.points && rules.min_length > 1 && rules.table(rules.min_length - 1) > 0)
    front_end_.tell(
        Note(formatted(
                 "the table of points pays for words that are under the shortest, of {} letters",
                 rules.min_length))
            .see("min-length"));
  return rules_.emplace(std::move(rules));
}

Rules Setup::puzzle_rules() {
  Rules longer = rules();
  longer.min_length = request_.min_length.value_or(Puzzle::usual_min_length);
  return longer;
}

bool Setup::needs_english(const Dictionary& list) {
  // A short list was chosen word by word, and its maker knows them all. Only English is on every
  // machine, so only it can give the same answer on each.
  return list.size() >= 10'000 && list.folding() == Folding{} &&
         Lexicon::of(list).is_rated_by_length;
}

const Dictionary& Setup::list() {
  if (list_) return *list_;
  if (const auto& own = request_.own_words)
    return list_.emplace(needs_english(*own) ? with_rarities(*own, front_end_.load_language({}))
                                             : *own);
  if (request_.list.keep_capitalized || !request_.list.column.empty())
    throw Error("a language's own word list has no names and no columns; give another").see("dict");
  if (folding() == Folding{Language::english, true})
    throw Error("the built-in words have no accents; give another list").see("dict");
  return list_.emplace(front_end_.load_language(folding()));
}

const Dictionary& Setup::words() {
  if (words_) return *words_;
  const int most = request_.max_length.value_or(list().longest_word());
  if (most >= list().longest_word()) return words_.emplace(list());
  return words_.emplace(list().subset(
      [most](std::string_view word, int) { return std::ssize(to_utf32(word)) <= most; }));
}

Board Setup::board(std::string_view text) {
  Board board = noting([&](Notes* notes) { return parse_board(text, notation(), notes); });
  check(board);
  return board;
}

void Setup::check(const Board& board) {
  check_bonuses(board, rules());
  const TileSet& tiles = board.tile_set();
  for (std::size_t tile = TileSet().size(); tile < tiles.size(); ++tile) {
    const std::u32string_view letters = tiles.code_points(static_cast<Tile>(tile));
    if (board.has_bonuses() && letters.size() > 1)
      front_end_.tell(
          formatted("{} was read as one tile; for a tile each, write the row with no spaces, or "
                    "with one after each tile",
                    to_utf8(letters)));
    // A letter of another script can look just like one of the list's.
    if (letters[0] < 0x80 || list().alphabet().code(letters[0])) continue;
    front_end_.tell(Note(formatted("no word of the list has the letter {} (U+{:04X})",
                                   to_utf8(letters.substr(0, 1)), std::uint32_t{letters[0]}))
                        .see("language")
                        .as({"unknown-letter", to_utf8(letters.substr(0, 1))}));
    break;
  }
  if (rules().letter_values.empty()) return;
  std::u32string unlisted;
  for (const Tile tile : std::set(board.tiles().begin(), board.tiles().end()))
    for (const char32_t letter : tiles.code_points(tile))
      if (is_letter(letter) && !rules().letter_values.contains(letter)) unlisted += letter;
  if (!unlisted.empty())
    front_end_.tell(Note(formatted("letters with no value count 1: {}", to_utf8(unlisted)))
                        .see("letter-values")
                        .as({"unvalued-letters", to_utf8(unlisted)}));
}

Solver& Setup::solver() {
  return solver_ ? *solver_ : solver_.emplace(words(), rules(), request_.solver);
}

Judgement Setup::with_length_limit(Judgement judged) {
  if (judged.verdict == Verdict::not_a_word && list().contains(judged.word))
    judged.reason = formatted("a word has at most {} letters", *request_.max_length);
  return judged;
}

Judgement Setup::judge(std::string_view word, const Board& board, const Deadline& deadline) {
  return with_length_limit(boggle::judge(word, board, words(), rules(), deadline));
}

Judgement Setup::judge_path(std::span<const Cell> path, const Board& board) {
  return with_length_limit(boggle::judge_path(path, board, words(), rules()));
}

void require_complete(bool is_complete) {
  if (!is_complete) throw timeout_error();
}

}  // namespace boggle
