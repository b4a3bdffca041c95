#include "rooms/model/puzzle_archive.hpp"

#include "dictionary/as_spelled.hpp"
#include "json/fields.hpp"
#include "json/puzzle_link.hpp"
#include "rooms/history/history.hpp"
#include "text/date.hpp"

#include <boggle/notation.hpp>

namespace boggle::rooms {
namespace {

constexpr int rolled_days_listed = 28;

Settings puzzle_settings(Language language, std::string day) {
  return {
      .language = language, .rules = "big", .seconds = 0, .day = std::move(day), .is_puzzle = true};
}

Settings puzzle_settings(PuzzleBook book) {
  const Puzzle& puzzle = book.puzzles.at(0);
  Settings settings = puzzle_settings(book.folding.language, puzzle.date);
  settings.own_puzzle = std::make_shared<PuzzleBook>(std::move(book));
  return settings;
}

}  // namespace

Settings PuzzleArchive::settings_for(const Json& request, Language language,
                                     const std::string& today) const {
  const std::string day = text_field(request, "day", today);
  const auto number = static_cast<std::size_t>(number_field(request, "number", 1, INT32_MAX, 0));
  const bool has_come = parse_day(day) <= parse_day(today);
  if (!book_ && has_come && number == 0) return puzzle_settings(language, day);
  for (std::size_t place = 0; book_ && place < book_->puzzles.size(); ++place)
    if (const Puzzle& puzzle = book_->puzzles[place];
        number > 0 ? place + 1 == number && puzzle.date.empty() : has_come && puzzle.date == day)
      return puzzle_settings(book_->with_only(puzzle));
  if (!has_come) throw Error(ErrorCode::not_found, "that day has not come yet").as({"day-to-come"});
  throw Error(ErrorCode::not_found, "there is no such puzzle").as({"no-puzzle"});
}

Json PuzzleArchive::listing(Language language, const std::string& today,
                            std::span<const StoredGame> games) const {
  // An editor's puzzles are known by their boards, and rolled ones by their days.
  std::map<std::string, Json> best;
  for (const StoredGame& game : games) {
    Json summary = summary_in(game);
    if (summary["puzzle"] != true ||
        (!book_ && summary["settings"]["language"] != code_of(language)))
      continue;
    Json& its = best[dump(summary[book_ ? "notation" : "day"])];
    if (its["found"] < summary["common_found"])
      its = {{"found", summary["common_found"]}, {"words", summary["common_words"]}};
  }
  std::vector<Json> puzzles;
  const auto add = [&](Json entry, const Json& key) {
    if (const auto played = best.find(dump(key)); played != best.end())
      entry.update(played->second);
    puzzles.push_back(std::move(entry));
  };
  for (int back = 0; !book_ && back < rolled_days_listed; ++back) {
    const std::string day = date_of(parse_day(today) - std::chrono::days(back));
    add({{"day", day}}, day);
  }
  for (std::size_t place = 0; book_ && place < book_->puzzles.size(); ++place) {
    const Puzzle& puzzle = book_->puzzles[place];
    if (puzzle.date > today) continue;
    Json entry{{"day", puzzle.date}, {"title", puzzle.title}, {"difficulty", puzzle.difficulty}};
    if (puzzle.date.empty()) entry["number"] = place + 1;
    add(std::move(entry), to_string(puzzle.board));
  }
  std::ranges::stable_sort(puzzles, std::greater(), [](const Json& entry) { return entry["day"]; });
  return {{"title", book_ ? book_->title : ""}, {"puzzles", puzzles}};
}

Settings settings_of_link(const Json& fields, WordLists& word_lists) {
  PuzzleBook book = book_of_link(fields);
  Puzzle& puzzle = book.puzzles.at(0);
  if (!word_lists.is_offered(book.folding.language)) return puzzle_settings(std::move(book));
  const Rules rules{.min_length = book.min_length, .diagonals = book.diagonals};
  const Deal all = word_lists.deal(puzzle.board, {book.folding.language});
  for (const FoundWord& word : all.solution.words()) {
    const std::string spelled = as_spelled(word.text, all.vocabulary->words);
    if (book.folding(spelled) != word.text) continue;
    const auto required = std::ranges::find(puzzle.required, word.text, &PuzzleWord::text);
    if (required != puzzle.required.end())
      required->spelled = spelled;
    else if (!judge(word.text, puzzle.board, all.vocabulary->words, rules).path.empty())
      puzzle.bonus.push_back(
          {std::string(word.text), 0, {}, spelled, Vocabulary::is_sensitive(word)});
  }
  return puzzle_settings(std::move(book));
}

}  // namespace boggle::rooms
