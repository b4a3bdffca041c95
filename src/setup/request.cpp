#include "setup/request.hpp"

#include "dictionary/offensive.hpp"
#include "text/format.hpp"
#include "text/languages.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/limits.hpp>

#include <array>

namespace boggle {
namespace {

using Text = std::string_view;

int parse_length(Text text, unsigned least = 1) {
  return static_cast<int>(parse_number(text, least, limits::word_letters));
}
std::int64_t parse_figure(Text text) {
  return static_cast<std::int64_t>(parse_number(text, 0, INT64_MAX));
}
Constraints& order_of(Request& request) {
  return request.order ? *request.order : request.order.emplace();
}

std::vector<Text> language_codes() {
  std::vector<Text> codes;
  for (const LanguageFacts& facts : languages()) codes.push_back(facts.code);
  return codes;
}

// clang-format off
constexpr auto all_settings = std::to_array<Setting>({
    {"language", "NAME", "en (the default), or another of `boggle dict languages`: the word list, "
                         "the dice, and how spellings become tiles",
     [](Request& r, Text text) { r.list.language = language_of(text); }, language_codes},
    {"encoding", "NAME", "Of files that are not Unicode; by default the language's code page",
     [](Request& r, Text text) { r.list.encoding = text; }},
    {"column", "NAME", "The heading or number of the column of a table that has the words",
     [](Request& r, Text text) { r.list.column = text; }},
    {"keep-accents", "", "Each accented letter is a letter of its own",
     [](Request& r, Text) { r.list.keep_accents = true; }},
    {"keep-capitalized", "", "Keep the names in a lower-case word list",
     [](Request& r, Text) { r.list.keep_capitalized = true; }},

    {"rules", "NAME", "classic (the default), big, super, word-hunt or ruzzle",
     [](Request& r, Text text) { r.rules = text; }, Rules::preset_names},
    {"min-length", "N", "The shortest word, in letters; Qu is two",
     [](Request& r, Text text) { r.min_length = parse_length(text); }},
    {"max-length", "N", "The longest word, in letters",
     [](Request& r, Text text) { r.max_length = parse_length(text); }},
    {"points", "TABLE", "Points for 1, 2, 3… letters, as 0,0,1,1,2. The last figure repeats; a "
                        "last +N adds N for each further letter",
     [](Request& r, Text text) { r.points = PointsTable::parse(text); }},
    {"letter-values", "LIST", "As A=1,B=3. Words then also score their letters and bonuses",
     [](Request& r, Text text) { r.letter_values = text; }},
    {"no-diagonals", "", "A die has four neighbours",
     [](Request& r, Text) { r.no_diagonals = true; }},
    {"plain-q", "", "Q is a letter like any other, not the Qu tile",
     [](Request& r, Text) { r.plain_q = true; }},

    {"size", "RxC", "The board's rows and columns",
     [](Request& r, Text text) { r.size = parse_size(text); }},
    {"dice", "SET", "A retail set such as new, classic or big; frequency, for the list's own "
                    "letters; or a file with a die a line. Rolls use the language's dice by "
                    "default, and puzzles and hunts any letters",
     [](Request& r, Text text) { r.dice = text; }, Dice::names},

    {"min-words", "N", "At least this many words",
     [](Request& r, Text text) { r.min_words = order_of(r).words.least = parse_figure(text); }},
    {"max-words", "N", "At most this many words",
     [](Request& r, Text text) { order_of(r).words.most = parse_figure(text); }},
    {"min-points", "N", "At least this many points",
     [](Request& r, Text text) { r.min_points = order_of(r).points.least = parse_figure(text); }},
    {"max-points", "N", "At most this many points",
     [](Request& r, Text text) { order_of(r).points.most = parse_figure(text); }},
    {"longest", "N", "Some word has at least this many letters",
     [](Request& r, Text text) { order_of(r).longest = parse_length(text, 0); }},
    {"include", "WORD", "This word is on the board; give several with commas",
     [](Request& r, Text text) {
       while (!text.empty()) order_of(r).include.emplace_back(trimmed(take_until(text, ',')));
     }},
    {"no-dead-tiles", "", "Every tile is in some word",
     [](Request& r, Text) { order_of(r).no_dead_tiles = true; }},
    {"common", "", "Count only common words",
     [](Request& r, Text) { order_of(r).common = true; }},
    {"inoffensive", "", "No slur or obscenity can be traced",
     [](Request& r, Text) { order_of(r).inoffensive = true; }},

    {"rarity", "N", "Words up to this rarity are common: from 10 to 80 for all; 35 by default",
     [](Request& r, Text text) { 
       r.rarity = std::min(static_cast<int>(parse_number(text, 1, 255)), sensitive_rarity - 1);
     }},
    {"allow-offensive", "", "Treat slurs, obscenities and sensitive words like any other",
     [](Request& r, Text) { r.allow_offensive = true; }},
    {"shape", "GRID", "A board with holes, as .xx./xxxx/xxxx/.xx.",
     [](Request& r, Text text) { r.shape = parse_board(text); }},
    {"difficulty", "N", "From 1, the easiest, to 5",
     [](Request& r, Text text) { r.difficulty = parse_difficulty(text); }},
    {"demote", "WORDS", "These are only bonus words: a file, or words with commas",
     [](Request& r, Text text) { r.demoted.emplace_back(text); }},
    {"require", "WORDS", "These are required wherever they can be traced",
     [](Request& r, Text text) { r.required.emplace_back(text); }},
    {"block", "WORDS", "These cannot be traced on any board",
     [](Request& r, Text text) { r.blocked.emplace_back(text); }},
    {"by", "GOAL", "points (the default) or words",
     [](Request& r, Text text) { r.goal = one_of<Goal>(text, std::array{"points", "words"}); }},
    {"from", "BOARD", "Start each run from this board",
     [](Request& r, Text text) { r.from = text; }},
    {"letters", "SETS", "What a cell may hold: one set for all, or a set for each cell with spaces "
                        "between, or rows as PE*/LA*/SI*; * is any letter and # a hole",
     [](Request& r, Text text) { r.letters = text; }},
    {"top", "N", "How many of the likeliest words; 10 by default",
     [](Request& r, Text text) {
       r.likeliest_words = static_cast<std::size_t>(parse_number(text, 0, INT32_MAX));
     }},

    {"kernel", "NAME", "avx512, avx2, simd128 or portable; by default the fastest that runs",
     [](Request& r, Text text) { r.solver.kernel = text; }, Solver::kernels},
    {"threads", "N", "Threads to use; by default one for each core",
     [](Request& r, Text text) {
       r.solver.threads = static_cast<int>(parse_number(text, 1, limits::threads));
     }},
    {"no-paths", "", "Leave out the paths",
     [](Request& r, Text) { r.solver.paths = false; }},
});
// clang-format on

}  // namespace

std::vector<Setting> settings_named(std::string_view names) {
  std::vector<Setting> found;
  while (!names.empty()) {
    const auto setting = std::ranges::find(all_settings, take_until(names, ' '), &Setting::name);
    if (setting != all_settings.end()) found.push_back(*setting);
  }
  return found;
}

int parse_difficulty(std::string_view text) {
  return static_cast<int>(parse_number(text, 1, Puzzle::hardest));
}

std::uint64_t parse_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const auto number = to_number<std::uint64_t>(text);
  if (!number || *number < least || *number > most)
    throw Error(formatted("{} is not a whole number from {} to {}", in_quotes(text), least,
                          with_commas(most)));
  return *number;
}

}  // namespace boggle
