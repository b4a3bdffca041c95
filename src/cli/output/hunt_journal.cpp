#include "cli/output/hunt_journal.hpp"

#include "cli/output/search_journal.hpp"
#include "dictionary/fingerprint.hpp"
#include "generate/planter.hpp"
#include "generate/ranking.hpp"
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
  Json letters;
  for (const auto [symbol, count] : task.dictionary.alphabet().letters()) letters.push_back(count);
  return {
      {"seed", task.seed},
      {"--by", name_of(task.goal)},
      {"--from", task.first_board ? to_string(*task.first_board) : ""},
      {"--include", task.included_words},
      {"rules", rules_setting(task.rules)},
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
  if (Json before = file_.settings(); !before.is_null()) {
    if (!before.contains("--include")) before["--include"] = Json::array();
    if (file_.version() == 1)
      for (const char* const added : {"--dice", "words"}) before[added] = settings[added];
    require_same(settings, before, file_, true);
  }

  Solver solver(task.dictionary, task.rules);
  const auto checked = [&](const Json& entry) {
    ScoredBoard scored = scored_board_in(entry, task.dictionary.folding());
    if (!can_show(task.dice, scored.board))
      throw Error("these dice cannot show " + to_string(scored.board));
    check_score(scored, solver);
    return scored;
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
