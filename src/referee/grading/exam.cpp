#include "referee/grading/exam.hpp"

#include "referee/grading/traps.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

#include <boggle/verdict.hpp>

#include <algorithm>

namespace boggle::referee {
namespace {

Dictionary words_of_traps() {
  std::vector<std::string> words;
  for (const Trap& trap : traps)
    for (std::string_view rest = trap.words; !rest.empty();)
      words.emplace_back(take_until(rest, ' '));
  return Dictionary::of(words);
}

/// What went wrong apart from the words. Noise on standard error is the student's own affair.
std::vector<std::string> faults_in(const Play& play) {
  std::vector<std::string> problems;
  for (const auto& [fault, reason] : play.incidents)
    if (fault != Fault::flood) problems.push_back(formatted("{}: {}", name_of(fault), reason));
  return problems;
}

std::string advice_for(const Play& play) {
  if (!play.has(Fault::timeout) && !play.has(Fault::late)) return {};
  return "Look for a loop that never ends, and leave a path as soon as it starts no word.";
}

std::string describe(std::span<const Cell> path) {
  std::string text;
  for (const Cell cell : path) text += formatted(" ({},{})", cell.row, cell.col);
  return text;
}

Check mark(std::string name, const Puzzle& puzzle, const Play& play, const Dictionary& dictionary,
           const Rules& rules) {
  Check check{std::move(name), faults_in(play), puzzle.board};
  // The words that a crash kept it from finding would only bury the cause.
  if (!check.passed() && !play.has(Fault::guessing)) return check;

  for (const std::string& word : play.illegal)
    check.problems.push_back(why_illegal(word, puzzle.board, dictionary, rules));
  std::vector<bool> is_found(puzzle.key.size());
  for (const WordIndex word : play.words) is_found[word] = true;
  for (WordIndex word = 0; word < puzzle.key.size(); ++word)
    if (const std::string_view text = puzzle.key.text(word); !is_found[word])
      check.problems.push_back(
          formatted("{} was missed: it is at{}", text,
                    describe(judge(text, puzzle.board, dictionary, rules).path)));
  return check;
}

}  // namespace

bool Grade::passed() const { return std::ranges::all_of(checks, &Check::passed); }

double Grade::points() const {
  double sum = 0;
  for (std::size_t i = 0; i < rubric.size(); ++i) sum += earned[i] == true ? rubric[i].points : 0;
  return sum;
}

double Grade::possible_points() const {
  double sum = 0;
  for (std::size_t i = 0; i < rubric.size(); ++i)
    sum += earned[i].has_value() ? rubric[i].points : 0;
  return sum;
}

Exam::Exam(const Series& series, const Conditions& conditions, std::size_t rounds)
    : series_(series),
      conditions_(conditions),
      puzzles_(series.puzzles(rounds)),
      trap_words_(words_of_traps()),
      trap_conditions_(conditions) {
  trap_conditions_.set_game(trap_words_, {});
  Solver solver(trap_words_);
  for (const Trap& trap : traps)
    trap_puzzles_.push_back(puzzle_of(parse_board(trap.board), solver));
}

/// False if the bot cannot play at all.
bool Exam::check_protocol(Contestant& contestant, Grade& grade) const {
  const Puzzle& puzzle = trap_puzzles_.front();
  const Play first = contestant.play(puzzle);
  const bool starts = !first.has(Fault::startup);
  grade.checks.push_back({"says-ready", starts ? std::vector<std::string>{} : faults_in(first)});
  if (!starts) return false;
  grade.checks.push_back({"says-done", faults_in(first), puzzle.board, advice_for(first)});
  if (!grade.checks.back().passed()) return true;

  Play second = contestant.play(puzzle, "remark of a later version\n");
  grade.checks.push_back({"ignores-unknown-lines",
                          faults_in(second),
                          {},
                          "Skip any line whose first word you do not know."});
  Check& quits = grade.checks.emplace_back("quits");
  if (!contestant.retire(second))
    quits.problems.emplace_back("it was still running a second later");
  quits.advice = R"(Exit when you read "quit".)";
  return true;
}

Grade Exam::grade(const Entrant& entrant, int core) const {
  Grade grade{entrant.name};
  auto& [finds_some, finds_all, has_no_warnings, has_right_name] = grade.earned;
  finds_some = finds_all = false;
  if (entrant.build) {
    grade.checks.push_back({"compiles"});
    if (!entrant.can_run()) grade.checks.back().problems.push_back(entrant.build->error);
    grade.warnings = entrant.build->warnings;
    has_no_warnings = entrant.can_run() && grade.warnings.empty();
    has_right_name = entrant.build->has_right_name;
  }
  if (!entrant.can_run()) return grade;

  const auto record = [&](Check check, const Play& play) {
    finds_some = *finds_some || (!play.words.empty() && !play.has(Fault::guessing));
    finds_all = *finds_all && check.passed();
    grade.checks.push_back(std::move(check));
  };
  {
    Contestant contestant(entrant, trap_conditions_, core);
    if (!check_protocol(contestant, grade)) return grade;
    finds_all = true;
    for (std::size_t i = 0; i < traps.size(); ++i) {
      if (entrant.build && entrant.build->is_for_4x4 && trap_puzzles_[i].board.size() != Size{4, 4})
        continue;
      const Play play = contestant.play(trap_puzzles_[i]);
      record(mark(std::string(traps[i].name), trap_puzzles_[i], play, trap_words_, {}), play);
      grade.checks.back().advice =
          play.has(Fault::timeout) ? advice_for(play) : std::string(traps[i].advice);
      // A bot that is this slow would take half a minute to fail the rest.
      if (play.has(Fault::timeout)) break;
    }
  }
  Contestant contestant(entrant, conditions_, core);
  for (std::size_t i = 0; i < puzzles_.size(); ++i) {
    const Play play = contestant.play(puzzles_[i]);
    record(
        mark(formatted("random-{}", i + 1), puzzles_[i], play, series_.dictionary, series_.rules),
        play);
    if (play.has(Fault::timeout) || play.has(Fault::startup)) break;
  }
  return grade;
}

}  // namespace boggle::referee
