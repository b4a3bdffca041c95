#include "json/puzzle_book.hpp"

#include "dictionary/fingerprint.hpp"
#include "json/answers.hpp"
#include "json/fields.hpp"
#include "text/date.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <boggle/limits.hpp>
#include <boggle/notation.hpp>
#include <boggle/verdict.hpp>

#include <set>

namespace boggle {
namespace {

constexpr std::string_view book_format = "boggle-puzzles";
constexpr int book_version = 1;

/// A link spells each word by its cells, which keeps it short and gives no answer away.
constexpr std::string_view cell_names =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
constexpr std::array link_fields{"title",    "language",   "accents", "shortest",
                                 "straight", "difficulty", "board",   "words"};

std::string text_or_null(const Json& json, const char* name) {
  return json.contains(name) && !json[name].is_null() ? text_field(json, name) : "";
}

/// An editor may have added a word as plain text, or moved one to the other list.
std::vector<PuzzleWord> words_in(const Json& list, const Board& board, const PuzzleBook& book) {
  if (!list.is_array()) throw Error(R"("required" and "bonus" must be lists of words)");
  const Rules rules{.min_length = book.min_length, .diagonals = book.diagonals};
  const Dictionary any = Dictionary::of(std::array{std::string("A")}, book.folding);
  const Deadline deadline = Deadline::after(std::chrono::seconds(1));
  std::vector<PuzzleWord> words;
  for (const Json& given : list) {
    const Json entry = given.is_string() ? Json{{"word", given}} : given;
    const std::string typed = text_field(entry, "word");
    const Judgement judged = judge(typed, board, any, rules, deadline);
    if (judged.path.empty()) throw Error(formatted("{}: {}", in_quotes(typed), judged.reason));
    const std::string spelled = text_field(entry, "spelled", typed);
    words.push_back({judged.word, rules.points(static_cast<int>(to_utf32(judged.word).size())),
                     judged.path, book.folding(spelled) == judged.word ? spelled : typed,
                     flag_field(entry, "sensitive")});
  }
  return words;
}

Board board_in(const Json& json, Folding folding) {
  Board board = parse_board(text_field(json, "board"), {folding});
  if (board.tiles().size() > cell_names.size() || board.wildcard_count() > 0 || board.has_bonuses())
    throw Error("a puzzle has up to 64 tiles, with no wildcards and no bonuses");
  return board;
}

Puzzle puzzle_in(const Json& json, const PuzzleBook& book) {
  const Board board = board_in(json, book.folding);
  Puzzle puzzle{.board = board,
                .theme = text_or_null(json, "theme"),
                .required = words_in(json.value("required", Json()), board, book),
                .bonus = words_in(json.value("bonus", Json::array()), board, book),
                .difficulty = number_field(json, "difficulty", 0, Puzzle::hardest, 0),
                .date = text_or_null(json, "date"),
                .title = text_or_null(json, "title")};
  if (puzzle.required.empty()) throw Error("it has no required word");
  if (!puzzle.date.empty()) parse_day(puzzle.date);
  return puzzle;
}

std::string check_of(const Json& fields) {
  Json values = Json::array();
  for (const char* const name : link_fields) values.push_back(fields.value(name, Json()));
  return fingerprint(dump(values)).substr(0, 6);
}

}  // namespace

Json json_of(const PuzzleBook& book) {
  return {{"format", book_format},
          {"version", book_version},
          {"title", book.title},
          {"language", code_of(book.folding.language)},
          {"keep_accents", book.folding.keep_accents},
          {"min_length", book.min_length},
          {"diagonals", book.diagonals},
          {"puzzles", json_list(book.puzzles)}};
}

PuzzleBook book_in(const Json& json) {
  if (!json.is_object() || !json.contains("puzzles") || !json["puzzles"].is_array())
    throw Error(R"(it has no list of "puzzles"; `boggle puzzle --json` writes one)");
  if (number_field(json, "version", 1, INT32_MAX, 1) > book_version)
    throw Error(ErrorCode::newer_version, "it is from a newer version of boggle");
  PuzzleBook book{
      text_or_null(json, "title"),
      {language_of(text_field(json, "language", "en")), flag_field(json, "keep_accents")},
      number_field(json, "min_length", 1, limits::word_letters, PuzzleBook().min_length),
      flag_field(json, "diagonals", true)};
  std::set<std::string> dates;
  for (const Json& entry : json["puzzles"]) try {
      Puzzle puzzle = puzzle_in(entry, book);
      if (!puzzle.date.empty() && !dates.insert(puzzle.date).second)
        throw Error("an earlier puzzle has its date, " + puzzle.date);
      book.puzzles.push_back(std::move(puzzle));
    } catch (const Error& error) {
      throw error.at(0).after(formatted("puzzle {}: ", book.puzzles.size() + 1));
    }
  if (book.puzzles.empty()) throw Error("it has no puzzles");
  return book;
}

PuzzleBook parse_book(std::string_view text) try {
  if (text.size() > PuzzleBook::most_bytes) refuse_size({}, PuzzleBook::most_bytes);
  return book_in(Json::parse(text, refuse_deep_nesting));
} catch (const Json::parse_error& error) {
  const std::string_view read = text.substr(0, error.byte);
  throw Error(
      ErrorCode::damaged,
      error.byte > text.find_last_not_of(" \n") + 1
          ? "it is cut short"
          : formatted("it is not JSON at {}",
                      in_quotes(read.substr(read.size() - std::min<std::size_t>(read.size(), 20)))),
      static_cast<std::size_t>(std::ranges::count(read, '\n')) + 1);
}

std::string link_to(const Puzzle& puzzle, const PuzzleBook& book) {
  Json fields{{"language", code_of(book.folding.language)},
              {"shortest", std::to_string(book.min_length)},
              {"difficulty", std::to_string(puzzle.difficulty)},
              {"board", to_string(puzzle.board)}};
  if (const std::string& title = puzzle.title.empty() ? book.title : puzzle.title; !title.empty())
    fields["title"] = title;
  if (book.folding.keep_accents) fields["accents"] = "1";
  if (!book.diagonals) fields["straight"] = "1";
  std::string words;
  for (const PuzzleWord& word : puzzle.required) {
    for (const Cell cell : word.path) words += cell_names[puzzle.board.index(cell)];
    words += '.';
  }
  // A chat app would take a last full stop for the end of the sentence.
  fields["words"] = words + 'z';

  std::string link = "/puzzle?check=" + check_of(fields);
  for (const auto& field : fields.items()) {
    link += '&' + field.key() + '=';
    for (const char c : field.value().get<std::string>())
      link += has_any(cell_names, {&c, 1}) || c == '.' || c == '/'
                  ? std::string{c}
                  : formatted("%{:02X}", static_cast<unsigned char>(c));
  }
  return link;
}

PuzzleBook book_of_link(const Json& fields) {
  if (text_field(fields, "check", "") != check_of(fields))
    throw Error(ErrorCode::damaged, "this link was cut short or changed; ask for it again")
        .as({"link-damaged"});
  const Folding folding{language_of(text_field(fields, "language")), fields.contains("accents")};
  const Board board = board_in(fields, folding);
  const auto number = [&](const char* name) {
    return to_number<int>(text_field(fields, name)).value_or(-1);
  };
  Json puzzle{{"board", fields["board"]}, {"difficulty", number("difficulty")}};
  std::string word;
  for (const char name : text_field(fields, "words"))
    if (name == '.')
      puzzle["required"].push_back(std::exchange(word, {}));
    else if (const std::size_t cell = cell_names.find(name); cell < board.tiles().size())
      word += to_utf8(board.tile_set().code_points(board.tiles()[cell]));
  return book_in({{"title", text_field(fields, "title", "")},
                  {"language", fields["language"]},
                  {"keep_accents", folding.keep_accents},
                  {"min_length", number("shortest")},
                  {"diagonals", !fields.contains("straight")},
                  {"puzzles", Json::array({puzzle})}});
}

}  // namespace boggle
