#include "json/puzzle_book.hpp"

#include "generate/puzzle_board.hpp"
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

Puzzle puzzle_in(const Json& json, const PuzzleBook& book) {
  const Board board = parse_board(text_field(json, "board"), {book.folding});
  check_puzzle_board(board);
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

}  // namespace boggle
