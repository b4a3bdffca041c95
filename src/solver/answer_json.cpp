#include "solver/answer_json.hpp"

#include "dictionary/offensive.hpp"

#include <boggle/limits.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace boggle {
namespace {

template <class Describe>
Json rows_json(const Board& board, const Describe& describe) {
  Json rows = Json::array();
  for (int row = 0; row < board.rows(); ++row) {
    rows.push_back(Json::array());
    for (int col = 0; col < board.cols(); ++col) rows.back().push_back(describe(Cell{row, col}));
  }
  return rows;
}

char* put(char* to, std::string_view text) { return std::ranges::copy(text, to).out; }

char* put(char* to, int number) {
  if (number >= 100) return std::to_chars(to, to + 10, number).ptr;
  *to = static_cast<char>('0' + number / 10);
  to += number >= 10 ? 1 : 0;
  *to = static_cast<char>('0' + number % 10);
  return to + 1;
}

/// All but the closing brace. Words are letters, which need no escapes; the JSON library would take
/// twenty times as long as the search.
char* put(char* to, const FoundWord& word) {
  to = put(put(put(put(to, R"({"word":")"), word.text), R"(","points":)"), word.points);
  if (!word.path.empty()) {
    to = put(to, R"(,"path":[)");
    for (const Cell cell : word.path)
      to = put(put(put(put(put(to, "["), cell.row), ","), cell.col), "],");
    to[-1] = ']';
  }
  return put(put(to, R"(,"rarity":)"), word.rarity);
}

}  // namespace

Json json_of(std::span<const Cell> path) {
  Json cells = Json::array();
  for (const Cell cell : path) cells.push_back({cell.row, cell.col});
  return cells;
}

std::vector<Cell> path_in(const Json& json) {
  const auto is_index = [](const Json& number) {
    return number.is_number_unsigned() && number < limits::board_side;
  };
  const auto is_cell = [&](const Json& cell) {
    return cell.is_array() && cell.size() == 2 && std::ranges::all_of(cell, is_index);
  };
  if (!json.is_array() || !std::ranges::all_of(json, is_cell))
    throw Error("a path is a list of cells, and a cell is [row, column] from 0");
  std::vector<Cell> path;
  for (const Json& cell : json) path.push_back({cell[0], cell[1]});
  return path;
}

Json json_of(const Board& board) {
  return rows_json(board, [&](Cell cell) { return board.letter(cell); });
}

Json bonuses_json(const Board& board) {
  if (!board.has_bonuses()) return nullptr;
  return rows_json(board, [&](Cell cell) {
    return board.bonus(cell) == Bonus::none ? Json() : Json(name_of(board.bonus(cell)));
  });
}

Json json_of(const Judgement& judged) {
  Json json{{"word", judged.word}, {"verdict", name_of(judged.verdict)}, {"points", judged.points}};
  if (!judged.reason.empty()) json["reason"] = judged.reason;
  if (!judged.path.empty()) json["path"] = json_of(judged.path);
  return json;
}

void append_words_json(std::string& text, Totals totals, std::span<const FoundWord> words,
                       const Dictionary* details, const Drain& drain) {
  constexpr std::size_t longest_entry = 96 + 16 * limits::word_letters;
  std::optional<OffensiveWords> offensive;
  if (details != nullptr) offensive.emplace(details->folding());
  std::array<char, 3 * longest_entry> buffer;
  char* to = buffer.data();
  const auto flush = [&] {
    text.append(buffer.data(), std::exchange(to, buffer.data()));
    if (drain) drain(text);
  };
  text += formatted(R"("count":{},"points":{},"words":[)", totals.words, totals.points);
  for (const FoundWord& word : words) {
    to = put(&word == words.data() ? to : put(to, ","), word);
    if (offensive) {
      if (offensive->contains(word.text)) to = put(to, R"(,"offensive":true)");
      if (const auto spellings = details->spellings(word.text); !spellings.empty()) {
        flush();
        text += R"(,"spellings":)" + dump(spellings);
      }
    }
    to = put(to, "}");
    if (to > &buffer[buffer.size() - longest_entry]) flush();
  }
  to = put(to, "]");
  flush();
}

std::string solution_json(const Board& board, Totals totals, std::span<const FoundWord> words,
                          const Dictionary& dictionary, const Drain& drain) {
  std::array<std::string, 256> tiles;
  std::string text = R"({"board":[)";
  for (int row = 0; row < board.rows(); ++row) {
    text += row == 0 ? "[" : ",[";
    for (int col = 0; col < board.cols(); ++col) {
      std::string& tile = tiles[board.tile({row, col})];
      if (tile.empty()) tile = dump(board.letter({row, col}));
      text.append(col == 0 ? "" : ",").append(tile);
    }
    text += ']';
    if (drain) drain(text);
  }
  text += board.has_bonuses() ? formatted(R"(],"bonuses":{},)", dump(bonuses_json(board))) : "],";
  append_words_json(text, totals, words, &dictionary, drain);
  return text += '}';
}

}  // namespace boggle
