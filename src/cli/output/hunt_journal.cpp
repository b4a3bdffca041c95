#include "cli/output/hunt_journal.hpp"

#include "dictionary/fingerprint.hpp"
#include "generate/planter.hpp"
#include "json/answers.hpp"
#include "text/format.hpp"
#include "text/utf8.hpp"

namespace boggle::cli {
namespace {

/// Version 2 adds the settings "--dice" and "words". One with no "--include" includes nothing.
constexpr JournalFile::Format hunt_journal{"runs.jsonl", "boggle-best", 2, "search"};

std::string faces_of(const Dice& dice) {
  std::string text;
  for (std::size_t die = 0; die < dice.size().cell_count(); ++die, text += '\n')
    for (const Tile face : dice.faces(die))
      text += to_utf8(dice.tile_set().code_points(face)) + ' ';
  return text;
}

/// What a run's result depends on, by the names that a user knows.
Json settings_of(const RecordSearch::Task& task) {
  const Rules& rules = task.rules;
  Json letters;
  for (const auto [symbol, count] : task.dictionary.alphabet().letters()) letters.push_back(count);
  return {
      {"seed", task.seed},
      {"--by", task.goal == Goal::points ? "points" : "words"},
      {"--from", task.first_board ? to_string(*task.first_board) : ""},
      {"--include", task.included_words},
      {"rules",
       {rules.min_length, rules.diagonals, rules.table.figures(), rules.table.extra(),
        rules.letter_values}},
      {"word list", {task.dictionary.size(), code_of(task.dictionary.folding().language), letters}},
      {"words", fingerprint(task.dictionary)},
      {"--top", task.boards_to_keep},
      {"dice and size", to_string(task.dice.shake(0))},
      {"--dice", fingerprint(faces_of(task.dice))}};
}

}  // namespace

HuntJournal::HuntJournal(const std::string& folder, bool resume)
    : file_(folder, hunt_journal, resume) {}

std::optional<std::uint64_t> HuntJournal::seed() const {
  if (file_.settings().is_null()) return std::nullopt;
  const Json seed = file_.settings().value("seed", Json());
  if (!seed.is_number_unsigned()) throw file_.bad_start();
  return seed.get<std::uint64_t>();
}

void HuntJournal::begin(const RecordSearch::Task& task, RecordSearch& search) {
  const Json settings = settings_of(task);
  Json before = file_.settings();
  if (!before.is_null()) before.emplace("--include", Json::array());
  for (const auto& setting : before.items())
    if (settings.value(setting.key(), Json()) != setting.value())
      throw Error(formatted("to resume, give the same {} as before; the first line here has {}",
                            setting.key(), dump(setting.value())),
                  0, file_.path());

  Solver solver(task.dictionary, task.rules);
  const auto checked = [&](const Json& entry) {
    const std::string text = entry.at("board");
    const Board board = parse_board(text, {task.dictionary.folding()});
    if (!can_show(task.dice, board)) throw Error("these dice cannot show " + text);
    const Totals totals = solver.score(board);
    if (entry.at("count") != totals.words || entry.at("points") != totals.points)
      throw Error(formatted("the line has another score for {} than its {} words and {} points",
                            text, totals.words, totals.points));
    return ScoredBoard{board, totals};
  };
  file_.begin(settings, [&](const Json& entry) {
    std::vector<ScoredBoard> boards;
    for (const Json& one : entry.at("boards")) boards.push_back(checked(one));
    if (entry.contains("run"))
      search.recall({entry["run"], boards});
    else
      for (const ScoredBoard& scored : boards) search.offer(scored);
  });
}

void HuntJournal::append(const RecordSearch::Finished& finished) {
  file_.append(dump({{"run", finished.run}, {"boards", json_list(finished.boards)}}));
}

void HuntJournal::end(std::span<const ScoredBoard> boards) {
  file_.append(dump({{"boards", json_list(boards)}}));
  file_.flush();
}

}  // namespace boggle::cli
