#include <boggle/verdict.hpp>

#include "solver/tracer.hpp"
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
  std::array<bool, 256> is_shown{};
  for (const Tile tile : board.tiles()) is_shown[tile] = true;
  is_shown[TileSet::hole] = false;

  std::vector<bool> is_spelled(word.size() + 1);
  is_spelled[0] = true;
  std::size_t furthest = 0;
  for (std::size_t end = 1; end <= word.size(); ++end) {
    for (std::size_t tile = 0; tile < board.tile_set().size(); ++tile) {
      const std::u32string_view spelling = board.tile_set().code_points(static_cast<Tile>(tile));
      if (is_shown[tile] && Tracer::spells(spelling, word, end) &&
          is_spelled[end - spelling.size()])
        furthest = end;
    }
    is_spelled[end] = furthest == end;
  }
  return furthest;
}

std::string why_no_tile(char32_t letter, const Board& board) {
  const std::string name = to_utf8({&letter, 1});
  for (int row = 0; row < board.rows(); ++row)
    for (int col = 0; col < board.cols(); ++col)
      if (board.code_points({row, col}).find(letter) != std::u32string::npos)
        return formatted("the only {} is in {}, and a tile is used whole", name,
                         board.letter({row, col}));
  return formatted("the board has no {}", name);
}

/// Names the first letter that no walk reaches, and the one before it.
std::string why_not_adjacent(std::u32string_view word, Tracer& tracer) {
  std::size_t reached = word.size() - 1;
  while (reached > 0 && !tracer.can_trace_with_reuse(word.substr(0, reached))) --reached;
  if (reached == 0) return "its dice do not touch";
  return formatted("after {}, no {} touches the {}", to_utf8(word.substr(0, reached)),
                   to_utf8(word.substr(reached, 1)), to_utf8(word.substr(reached - 1, 1)));
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 6> names{"too-short",  "not-on-board", "not-adjacent",
                                                  "die-reused", "not-a-word",   "valid"};
  return names.at(static_cast<std::size_t>(verdict));
}

Judgement judge(std::string_view word, const Board& board, const Dictionary& dictionary,
                const Rules& rules, const Deadline& deadline) {
  word = trimmed(word, " \t\r\n");
  std::u32string letters;
  const bool is_all_letters = fold(word, dictionary.folding(), letters);
  if (!is_all_letters) letters = to_utf32(word);
  const std::string shown = is_all_letters ? to_utf8(letters) : printable(word);
  if (letters.size() > limits::word_letters)
    throw Error(formatted("{} is past the limit of {} letters for a word", in_quotes(word),
                          limits::word_letters));

  const auto length = static_cast<int>(letters.size());
  if (!rules.is_long_enough(length))
    return {
        shown, Verdict::too_short,
        "a word needs " + counted(static_cast<unsigned>(std::max(rules.min_length, 1)), "letter")};
  if (!is_all_letters) return {shown, Verdict::not_on_board, "dice have only letters"};
  if (const std::size_t spelled = letters_with_tiles(letters, board); spelled < letters.size())
    return {shown, Verdict::not_on_board, why_no_tile(letters[spelled], board)};

  Tracer tracer;
  tracer.use(board, rules.diagonals, deadline);
  const Tracer::Outcome outcome = tracer.trace(letters);
  if (outcome != Tracer::Outcome::found) {
    const bool touches = outcome == Tracer::Outcome::absent && tracer.can_trace_with_reuse(letters);
    if (touches) return {shown, Verdict::die_reused, "it would use a die twice"};
    const std::string reason = why_not_adjacent(letters, tracer);
    if (deadline.has_passed())
      throw Error(formatted("the time ran out while tracing {}", in_quotes(shown)));
    return {shown, Verdict::not_adjacent, reason};
  }

  const std::vector<Cell> path(tracer.path().begin(), tracer.path().end());
  const auto cursor = dictionary.cursor().step(letters);
  if (!cursor || !cursor->is_word())
    return {shown, Verdict::not_a_word, "it is not in the word list", path};
  return {shown, Verdict::valid, {}, path, rules.points(length)};
}

}  // namespace boggle
