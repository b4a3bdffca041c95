#include "cli/output/search_journal.hpp"

#include "text/format.hpp"

namespace boggle::cli {

Json rules_setting(const Rules& rules) {
  return {rules.min_length, rules.diagonals, rules.table.figures(), rules.table.extra(),
          rules.letter_values};
}

void require_same(const Json& wanted, const Json& found, const JournalFile& file, bool resumes) {
  for (const auto& setting : wanted.items()) {
    const std::string& name = setting.key();
    const Json there = found.value(name, Json());
    if (there == setting.value()) continue;
    std::string message = resumes
                              ? formatted("to resume, give the same {} as before", name)
                              : formatted("these parts were made with other settings: {}", name);
    // Fingerprints and the like would tell a user nothing.
    if (there.is_number() || (name.starts_with("--") && name != "--dice"))
      message += formatted("; the first line here has {}", dump(there));
    throw Error(message, 0, file.path());
  }
}

ScoredBoard scored_board_in(const Json& entry, Folding folding) {
  return {parse_board(entry.at("board").get<std::string>(), {folding}),
          {entry.at("count"), entry.at("points")}};
}

void check_score(const ScoredBoard& scored, Solver& solver) {
  if (const Totals totals = solver.score(scored.board); totals != scored.totals)
    throw Error(formatted("the line has another score for {} than its {} words and {} points",
                          to_string(scored.board), totals.words, totals.points));
}

}  // namespace boggle::cli
