#include "json/puzzle_link.hpp"

#include "dictionary/fingerprint.hpp"
#include "json/fields.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <boggle/notation.hpp>

namespace boggle {
namespace {

/// A link spells each word by its cells, which keeps it short and gives no answer away.
constexpr std::string_view cell_names =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
constexpr std::array link_fields{"title",    "language",   "accents", "shortest",
                                 "straight", "difficulty", "board",   "words"};

std::string check_of(const Json& fields) {
  Json values = Json::array();
  for (const char* const name : link_fields) values.push_back(fields.value(name, Json()));
  return fingerprint(dump(values)).substr(0, 6);
}

}  // namespace

std::string link_to(const Puzzle& puzzle, const PuzzleBook& book) {
  Json fields{{"language", code_of(book.folding.language)},
              {"shortest", std::to_string(book.min_length)},
              {"difficulty", std::to_string(puzzle.difficulty)},
              {"board", to_string(puzzle.board)}};
  if (const std::string& title = book.title_of(puzzle); !title.empty()) fields["title"] = title;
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
  const Board board = parse_board(text_field(fields, "board"), {folding});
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
