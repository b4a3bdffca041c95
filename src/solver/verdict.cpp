#include <boggle/verdict.hpp>

#include "core/scoring.hpp"
#include "solver/paths/best_path.hpp"
#include "solver/paths/tracer.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <boggle/limits.hpp>

#include <algorithm>
#include <array>

namespace boggle {
namespace {

/// The most letters at the start of `word` that the board's tiles spell, in any places and with
/// any repeats.
std::size_t letters_with_tiles(std::u32string_view word, const Board& board) {
  std::vector<bool> is_spelled(word.size() + 1);
  is_spelled[0] = true;
  std::size_t furthest = 0;
  for (std::size_t end = 1; end <= word.size(); ++end) {
    for (Tile tile = 0; tile != board.tile_set().size() && furthest != end; ++tile) {
      const std::u32string_view spelling = board.tile_set().code_points(tile);
      if (spells(spelling, word, end) && is_spelled[end - spelling.size()] && shows(board, tile))
        furthest = end;
    }
    is_spelled[end] = furthest == end;
  }
  return furthest;
}

Judgement refused(std::string word, Verdict verdict, std::string reason, Phrase phrase,
                  std::vector<Cell> path = {}) {
  return {std::move(word), verdict, std::move(reason), std::move(path), 0, std::move(phrase)};
}

Judgement without_tile(const std::string& word, char32_t letter, const Board& board) {
  const std::string name = to_utf8({&letter, 1});
  const TileSet& tiles = board.tile_set();
  for (Tile tile = 0; tile != tiles.size(); ++tile) {
    if (tiles.code_points(tile).find(letter) == npos || !shows(board, tile)) continue;
    const std::string whole = Board({1, 1}, {tile}, tiles).letter({});
    return refused(word, Verdict::not_on_board,
                   formatted("the only {} is in {}, and a tile is used whole", name, whole),
                   {"part-of-tile", name, whole});
  }
  return refused(word, Verdict::not_on_board, "the board has no " + name, {"no-tile", name});
}

/// Names the first letter that no walk reaches, and the one before it.
Judgement not_adjacent(std::u32string_view word, std::size_t reached) {
  if (reached == 0)
    return refused(to_utf8(word), Verdict::not_adjacent, "its dice do not touch", {"dice-apart"});
  const Phrase phrase{"not-adjacent", to_utf8(word.substr(0, reached)),
                      to_utf8(word.substr(reached, 1)), to_utf8(word.substr(reached - 1, 1))};
  return refused(to_utf8(word), Verdict::not_adjacent,
                 formatted("after {}, no {} touches the {}", phrase[1], phrase[2], phrase[3]),
                 phrase);
}

void check_length(std::u32string_view letters, std::string_view word) {
  if (letters.size() > limits::word_letters)
    throw Error(ErrorCode::past_limit, formatted("{} is past the limit of {} letters for a word",
                                                 in_quotes(word), limits::word_letters));
}

Judgement too_short(const std::string& word, const Rules& rules) {
  const auto least = static_cast<unsigned>(std::max(rules.min_length, 1));
  return refused(word, Verdict::too_short, "a word needs " + counted(least, "letter"),
                 {"too-short", std::to_string(least)});
}

Judgement not_a_word(const std::string& word, std::span<const Cell> path) {
  return refused(word, Verdict::not_a_word, "it is not in the word list", {"not-a-word"},
                 {path.begin(), path.end()});
}

/// Calls `take` with `letters` for each word that they can be, with their wildcards filled in.
void for_each_reading(std::u32string& letters, std::size_t at,
                      std::optional<Dictionary::Cursor> cursor, const Alphabet& alphabet,
                      const auto& take) {
  for (; cursor && at < letters.size() && letters[at] != U'?'; ++at)
    cursor = cursor->step(letters[at]);
  if (!cursor) return;
  if (at == letters.size()) {
    if (cursor->is_word()) take();
    return;
  }
  for (const Alphabet::Letter letter : alphabet.letters())
    for_each_reading(letters, at + 1, cursor->step(letters[at] = letter.symbol), alphabet, take);
  letters[at] = U'?';
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 6> names{"too-short",  "not-on-board", "not-adjacent",
                                                  "die-reused", "not-a-word",   "valid"};
  return names.at(static_cast<std::size_t>(verdict));
}

Judgement judge(std::string_view word, const Board& board, const Dictionary& dictionary,
                const Rules& rules, const Deadline& deadline) {
  check_bonuses(board, rules);
  word = trimmed(word, " \t\r\n");
  std::u32string letters;
  const bool is_all_letters = fold(word, dictionary.folding(), letters);
  if (!is_all_letters) letters = to_utf32(word);
  const std::string shown = is_all_letters ? to_utf8(letters) : printable(word);
  check_length(letters, word);
  if (!rules.is_long_enough(static_cast<int>(letters.size()))) return too_short(shown, rules);
  if (!is_all_letters)
    return refused(shown, Verdict::not_on_board, "dice have only letters", {"only-letters"});

  Tracer tracer;
  tracer.use(board, rules.diagonals, deadline);
  const Tracer::Outcome outcome = tracer.trace(letters);
  if (outcome != Tracer::Outcome::found) {
    const std::size_t reached = tracer.letters_traced_with_reuse(letters);
    if (reached == letters.size() && outcome == Tracer::Outcome::absent)
      return refused(shown, Verdict::die_reused, "it would use a die twice", {"die-reused"});
    if (const std::size_t spelled = letters_with_tiles(letters, board); spelled < letters.size())
      return without_tile(shown, letters[spelled], board);
    if (deadline.has_passed())
      throw Error(ErrorCode::timed_out,
                  formatted("the time ran out while tracing {}", in_quotes(shown)));
    return not_adjacent(letters, reached);
  }

  const std::vector<Cell> path = board.has_bonuses()
                                     ? best_path(letters, board, rules, deadline)
                                     : std::vector(tracer.path().begin(), tracer.path().end());
  const auto cursor = dictionary.cursor().step(letters);
  if (!cursor || !cursor->is_word()) return not_a_word(shown, path);
  return {shown, Verdict::valid, {}, path, path_points(letters, path, board, rules)};
}

Judgement judge_path(std::span<const Cell> path, const Board& board, const Dictionary& dictionary,
                     const Rules& rules) {
  check_bonuses(board, rules);
  std::u32string letters;
  for (const Cell cell : path) {
    if (!board.contains(cell))
      throw Error(formatted("the path's cell [{}, {}] is not on the board; cells count from 0",
                            cell.row, cell.col));
    letters += board.code_points(cell);
  }
  const std::string shown = to_utf8(letters);
  check_length(letters, shown);
  if (!rules.is_long_enough(static_cast<int>(letters.size()))) return too_short(shown, rules);
  if (letters.find(U'#') != npos) return {shown, Verdict::not_on_board, "it crosses a hole"};
  for (std::size_t i = 1; i < path.size(); ++i)
    if (path[i] != path[i - 1] &&
        std::ranges::count(board.neighbours(path[i - 1], rules.diagonals), path[i]) == 0)
      return {shown, Verdict::not_adjacent,
              formatted("the {} does not touch the {}", board.letter(path[i]),
                        board.letter(path[i - 1]))};
  if (std::ranges::any_of(path, [&](Cell cell) { return std::ranges::count(path, cell) > 1; }))
    return {shown, Verdict::die_reused, "it uses a die twice"};

  Judgement best = not_a_word(shown, path);
  for_each_reading(letters, 0, dictionary.cursor(), dictionary.alphabet(), [&] {
    const int points = path_points(letters, path, board, rules);
    if (best.verdict != Verdict::valid || points > best.points)
      best = {to_utf8(letters), Verdict::valid, {}, std::move(best.path), points};
  });
  return best;
}

}  // namespace boggle
