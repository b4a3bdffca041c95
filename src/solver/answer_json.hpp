#pragma once

// The one JSON form of each answer, for the commands, the game and JavaScript.

#include "text/format.hpp"
#include "text/json.hpp"

#include <boggle/solver.hpp>
#include <boggle/verdict.hpp>

#include <functional>
#include <span>

namespace boggle {

Json json_of(std::span<const Cell> path);
/// The reverse. Throws `Error`.
std::vector<Cell> path_in(const Json& json);
/// The tiles alone.
Json json_of(const Board& board);
/// Rows of names and nulls; null for a board with none.
Json bonuses_json(const Board& board);
Json json_of(const Judgement& judged);

/// Is given the text so far and may empty it, since a huge board's whole document takes gigabytes.
using Drain = std::function<void(std::string& text)>;

/// Appends `"count":…,"points":…,"words":[…]`. A word with no path has no "path", and
/// `details` may be null, since looking up spellings and offensive words takes longer than the
/// search.
void append_words_json(std::string& text, Totals totals, std::span<const FoundWord> words,
                       const Dictionary* details, const Drain& drain = {});

/// Returns what was not drained.
std::string solution_json(const Board& board, Totals totals, std::span<const FoundWord> words,
                          const Dictionary& dictionary, const Drain& drain = {});

}  // namespace boggle
