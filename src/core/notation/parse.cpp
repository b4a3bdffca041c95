#include "core/notation/parse.hpp"

#include "core/notation/grid.hpp"
#include "core/notation/list_form.hpp"
#include "core/notation/rows.hpp"
#include "core/notation/tile_reader.hpp"
#include "core/notation/tokens.hpp"
#include "core/size.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/tidy.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace boggle {
namespace notation {
namespace {

/// Also in the next row.
bool starts_with_u(std::string_view text) {
  text = trimmed(text.substr(0, 2), "/");
  return text.starts_with('u') || text.starts_with('U');
}

/// One row is all the cells of the size that was given, or of a square.
std::optional<Size> plain_size(std::size_t rows, std::size_t cols, const Notation& notation) {
  if (rows == 1 && !notation.size) return square_of(cols);
  const Size shown{static_cast<int>(rows), static_cast<int>(cols)};
  const Size size = notation.size.value_or(shown);
  if (rows == 1 ? size.cell_count() != cols : size != shown) return std::nullopt;
  return size;
}

/// The form that programs write by the million: ASCII letters, as a square or as rows between
/// slashes, with no "qu" to decide but the "Qu" of a square in rows. Anything else is left to the
/// full reader.
std::optional<Board> parse_plain(std::string_view text, const Notation& notation) {
  constexpr std::size_t longest = 128;
  if (text.empty() || text.size() > longest || !has_plain_ascii(notation.folding.language))
    return std::nullopt;
  std::array<Tile, longest> cells{};
  std::size_t count = 0;
  std::size_t rows = 0;
  std::size_t cols = 0;
  const Tile q = q_tile(notation);
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at == text.size() || text[at] == '/') {
      if (rows++ == 0) cols = count;
      if (cols == 0 || count != rows * cols) return std::nullopt;
      continue;
    }
    const unsigned letter = ascii_letter_index(text[at]);
    if (letter >= 26) return std::nullopt;
    cells[count++] = static_cast<Tile>(letter);
    if (letter != 'q' - 'a') continue;
    cells[count - 1] = q;
    if (q == TileSet::qu && text.substr(at, 2) == "Qu") ++at;
    if (starts_with_u(text.substr(at + 1))) return std::nullopt;
  }
  // With as many in every row, they could as well be two tiles each.
  const std::size_t qu_tiles = text.size() - (rows - 1) - count;
  if (qu_tiles > 0 && (rows != cols || rows < 4 || qu_tiles >= rows)) return std::nullopt;
  const std::optional<Size> size = plain_size(rows, cols, notation);
  if (!size) return std::nullopt;
  return Board(*size, {cells.data(), cells.data() + count});
}

/// Catches shapes that are likelier to be a mistake than a board.
void check_shape(const TextRows& text, Size size, Notes& notes) {
  const std::vector<TextRow>& rows = text.rows;
  if (!text.has_row_break && !text.header && size.rows == size.cols + 1 && size.cols > 2)
    notes.emplace_back(formatted("the board has {} rows of {}", size.rows, size.cols));
  if (size.cols == 1 && size.rows > 1 && !text.header)
    notes.push_back(
        Note(formatted("the board is one column of {} tiles; for another shape, give the size",
                       size.rows))
            .see("size"));
  const bool row_a_line = rows.size() > 1 && rows[0].line != rows[1].line;
  if (!row_a_line || text.header) return;

  const auto width = static_cast<std::size_t>(size.cols);
  if (text.first_block == width && width > 1 && rows.size() % width == 0)
    refuse_several_boards(rows[width].line);
  const bool rows_are_boards = (width == 16 || width == 25 || width == 36) &&
                               size.rows != size.cols && count_tokens(rows[0].text).filled == 1;
  if (rows_are_boards)
    throw Error(ErrorCode::several_boards,
                "each line looks like a board of its own; give the size to read them as one")
        .see("size");
  if (size.rows == size.cols + 1 && size.cols > 1)
    notes.emplace_back(
        formatted("the board has {} rows of {}; if {} is a title, start it with \"# \"", size.rows,
                  size.cols, in_quotes(rows[0].text)));
}

bool has_cell_for_each_tile(std::string_view row) {
  bool has_long_token = false;
  for_each_token(row, [&](std::string_view token) { has_long_token |= letters_in(token) > 2; });
  return count_tokens(row).filled > 1 && !has_long_token;
}

struct Reader {
  Content content;
  const Notation& notation;

  Board read(std::string_view text, std::size_t line, Notes& notes) const {
    const std::optional<std::string> list = rows_of_list(text);
    const TextRows rows = list ? split_rows(*list, 0) : split_rows(text, line);
    Board board = fit_grid(rows, notation, notes);
    if (content == Content::board && !notation.size) check_shape(rows, board.size(), notes);
    return board;
  }

  std::optional<Board> try_read(std::string_view text, Notes& notes) const {
    try {
      return read(text, 1, notes);
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  /// As "Qu ite" is, above rows of four.
  bool is_row_with_gaps(std::string_view line, const Board& board) const {
    std::string run(line);
    std::erase(run, ' ');
    const Notation one_row{notation.folding, notation.plain_q, Size{1, board.cols()}};
    Notes ignored;
    return Reader{content, one_row}.try_read(run, ignored).has_value();
  }

  /// The board under a few lines of prose, provided that none could be a board or one of its rows.
  std::optional<Board> read_under_title(std::string_view text, Notes& notes) const {
    constexpr int most_title_lines = 4;
    std::string_view last_row = trimmed(text, " \t\n,;|");
    last_row.remove_prefix(last_row.rfind('\n') + 1);
    std::string_view first_title;
    for (int titles = 0; titles < most_title_lines && !text.empty();) {
      const std::string_view title = take_until(text, '\n');
      const std::size_t tokens = count_tokens(title).filled;
      if (tokens == 0 || is_comment(title) || is_decoration(title)) continue;
      if (!may_be_title(title)) break;
      // Above rows that have a cell for each tile, even one word or "Quiz time" is a title.
      const bool is_one_cell = tokens == 1 && !has_any(title, ":");
      if (!has_cell_for_each_tile(last_row) && (is_one_cell || try_read(title, notes))) break;
      if (titles++ == 0) first_title = trimmed(title, " \t,;|\"");

      notes.clear();
      std::optional<Board> board = try_read(text, notes);
      if (!board) continue;
      if (std::cmp_equal(tokens, board->cols()) || is_row_with_gaps(title, *board)) break;
      notes.insert(notes.begin(), "skipped the title " + in_quotes(first_title));
      return board;
    }
    return std::nullopt;
  }
};

}  // namespace

Board parse(std::string_view text, Content content, const Notation& notation, Notes* notes) {
  std::string storage;
  text = tidy(text, storage);
  const Reader reader{content, notation};
  const bool has_lines = has_any(trimmed(text), "\n");
  if (!has_lines && has_any(text, "\t")) text = without_totals(trimmed(text, " \n"));
  Notes assumed;
  std::optional<Board> board;
  try {
    board = reader.read(text, has_lines ? 1 : 0, assumed);
  } catch (const Error&) {
    if (has_lines) board = reader.read_under_title(text, assumed);
    if (!board) throw;
  }
  if (notes != nullptr) notes->insert(notes->end(), assumed.begin(), assumed.end());
  return std::move(*board);
}

}  // namespace notation

Board parse_board(std::string_view text, const Notation& notation, Notes* notes) {
  if (auto board = notation::parse_plain(text, notation)) return std::move(*board);
  return notation::parse(text, notation::Content::board, notation, notes);
}

}  // namespace boggle
