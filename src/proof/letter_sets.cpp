#include "proof/letter_sets.hpp"

#include "core/size.hpp"
#include "proof/board_class.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <algorithm>

namespace boggle::proof {
namespace {

using Texts = std::vector<std::u32string_view>;

Texts split_at(std::u32string_view separators, std::u32string_view text) {
  Texts parts;
  for (std::size_t start = 0;
       (start = text.find_first_not_of(separators)) != std::u32string_view::npos;) {
    text.remove_prefix(start);
    text.remove_prefix(parts.emplace_back(text.substr(0, text.find_first_of(separators))).size());
  }
  return parts;
}

Texts each_tile(std::u32string_view row) {
  Texts tiles;
  while (!row.empty()) {
    const std::size_t last = row.starts_with(U"Qu") ? 1 : row[0] == U'[' ? row.find(U']') : 0;
    row.remove_prefix(tiles.emplace_back(row.substr(0, std::min(last, row.size()) + 1)).size());
  }
  return tiles;
}

[[noreturn]] void refuse_long_tile(std::u32string_view tile) {
  throw Error(formatted("{} is a tile of several letters, and a proof has none but Qu",
                        in_quotes(to_utf8(tile))));
}

char32_t letter_of(std::u32string_view tile, Folding folding) {
  if (tile == U"Qu") return U'Q';
  if (tile == U"?")
    throw Error("a proof cannot bound a wildcard; write * for a cell that may hold any letter");
  if (tile == U"*" || tile == U"#" || tile == U".")
    throw Error(
        formatted("{} must be a cell of its own; for rows, put slashes between them, as "
                  "PE*/LA*/SI*",
                  in_quotes(to_utf8(tile))));
  std::u32string letters;
  for (const char32_t letter :
       tile.size() > 2 && tile.back() == U']' ? tile.substr(1, tile.size() - 2) : tile)
    if (!fold_letter(letter, folding, letters) || letters.empty())
      throw Error(formatted("{} is no letter; a cell is its letters, * for any, or # for a hole",
                            in_quotes(to_utf8({&letter, 1}))));
  if (letters.size() > 1) refuse_long_tile(tile);
  return letters[0];
}

std::u32string letters_in(std::u32string_view set, const Dictionary& dictionary) {
  std::u32string letters;
  if (set == U"#" || set == U".") return letters;
  if (set == U"*") {
    for (const auto [symbol, count] : dictionary.alphabet().letters()) letters += symbol;
    return letters;
  }
  if (const std::string text = to_utf8(set);
      text.size() == 2 && is_upper(text[0]) && is_lower(text[1]) && text != "Qu")
    refuse_long_tile(set);
  for (const std::u32string_view tile : each_tile(set))
    if (tile != U",") letters += letter_of(tile, dictionary.folding());
  if (letters.empty()) throw Error(formatted("{} has no letter", in_quotes(to_utf8(set))));
  return letters;
}

/// The text of each set, and the size that they show.
std::pair<Texts, std::optional<Size>> sets_in(std::u32string_view text) {
  constexpr std::u32string_view spaces = U" \t\r\n";
  const Texts rows = split_at(U"/", text);
  if (text.find(U'/') == std::u32string_view::npos || rows.empty())
    return {split_at(spaces, text), std::nullopt};
  const bool is_run_together = std::ranges::all_of(
      rows, [&](std::u32string_view row) { return split_at(spaces, row).size() == 1; });
  Texts sets;
  std::size_t cols = 0;
  for (const std::u32string_view row : rows) {
    Texts cells = split_at(spaces, row);
    if (is_run_together) cells = each_tile(cells[0]);
    if (!sets.empty() && cells.size() != cols)
      throw Error(formatted("the row {} has {}, and the first has {}", in_quotes(to_utf8(row)),
                            counted(cells.size(), "cell"), cols));
    cols = cells.size();
    sets.insert(sets.end(), cells.begin(), cells.end());
  }
  return {sets, checked_size(std::ssize(rows), static_cast<std::int64_t>(cols))};
}

void check_cell_count(std::size_t count) {
  if (count > most_cells)
    throw Error(ErrorCode::past_limit,
                formatted("the board has {} cells, past a proof's limit of {}", with_commas(count),
                          most_cells));
}

}  // namespace

LetterSets read_letter_sets(const Question& question, const Dictionary& dictionary) {
  const std::u32string text = composed(question.letters);
  auto [sets, shown] = sets_in(text);
  if (text.empty()) sets.emplace_back(U"*");
  if (sets.empty()) throw Error("the letters are blank; write * for any letter");
  if (shown && question.size && shown != question.size)
    throw Error(formatted("the letters are for {}x{}, and the size is {}x{}", shown->rows,
                          shown->cols, question.size->rows, question.size->cols));
  if (!shown && !question.size && sets.size() > 1) {
    if (std::ranges::all_of(
            sets, [count = sets.size()](auto set) { return each_tile(set).size() == count; }))
      throw Error(
          "the letters could be rows or sets; put slashes between rows, or give the size for sets")
          .see("size");
    shown = square_of(sets.size());
  }
  const Size asked = question.size.value_or(shown.value_or(Size{4, 4}));
  LetterSets result{checked_size(asked.rows, asked.cols), {}};
  if (sets.size() == 1) {
    check_cell_count(asked.cell_count());
    sets.resize(asked.cell_count(), std::u32string_view(sets[0]));
  }
  if (sets.size() != asked.cell_count())
    throw Error(formatted("there are {} sets of letters, and {}x{} has {}; give one set for all "
                          "cells, or one for each, or put slashes between rows",
                          sets.size(), asked.rows, asked.cols, counted(asked.cell_count(), "cell")))
        .see("size");

  std::size_t open = 0;
  for (const std::u32string_view set : sets)
    open += result.cells.emplace_back(letters_in(set, dictionary)).empty() ? 0U : 1U;
  if (open == 0) throw Error("every cell is a hole");
  check_cell_count(open);
  return result;
}

}  // namespace boggle::proof
