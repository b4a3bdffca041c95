#pragma once

#include "referee/contestant.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace boggle::referee {

struct Check {
  std::string name;
  std::vector<std::string> problems = {};  ///< None if it passed.
  std::optional<Board> board = {};
  std::string advice = {};

  bool passed() const { return problems.empty(); }
};

/// The parts of the Carleton lab's rubric that a program can judge.
struct RubricItem {
  std::string_view name;
  double points;
};
inline constexpr std::array<RubricItem, 4> rubric{{{"finds_some_words", 12},
                                                   {"finds_all_words", 6},
                                                   {"compiles_without_warnings", 1},
                                                   {"right_file_name", 0.5}}};

struct Grade {
  std::string name;
  std::vector<Check> checks = {};
  /// For each item of the rubric. Those about source code do not apply to a bot with none.
  std::array<std::optional<bool>, rubric.size()> earned = {};
  std::string warnings = {};

  bool passed() const;
  double points() const;
  double possible_points() const;
};

/// The same test for everyone: the protocol, the traps, and then boards of the series.
class Exam {
public:
  /// `conditions` are for the series. Both must outlive the exam.
  Exam(const Series& series, const Conditions& conditions, std::size_t rounds);

  /// Threads may grade different entrants at once.
  Grade grade(const Entrant& entrant, int core) const;

private:
  bool check_protocol(Contestant& contestant, Grade& grade) const;

  const Series& series_;
  const Conditions& conditions_;
  std::vector<Puzzle> puzzles_;

  // The traps have a short word list of their own, so they work whatever the series has.
  Dictionary trap_words_;
  Conditions trap_conditions_;
  std::vector<Puzzle> trap_puzzles_;
};

}  // namespace boggle::referee
