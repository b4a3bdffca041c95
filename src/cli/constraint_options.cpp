#include "cli/constraint_options.hpp"

#include "console/console.hpp"
#include "console/options.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

#include <boggle/limits.hpp>

namespace boggle::cli {

void ConstraintOptions::declare(Command& command) {
  const auto figure = [](std::string_view text) {
    return static_cast<std::int64_t>(parse_number(text, 0, 1'000'000'000'000));
  };
  for (const auto& [name, range] :
       {std::pair("words", &Constraints::words), std::pair("points", &Constraints::points)}) {
    command.option(formatted("--min-{}", name), "N", formatted("At least this many {}", name),
                   [this, figure, member = range](std::string_view text) {
                     (wanted().*member).least = figure(text);
                   });
    command.option(formatted("--max-{}", name), "N", formatted("At most this many {}", name),
                   [this, figure, member = range](std::string_view text) {
                     (wanted().*member).most = figure(text);
                   });
  }
  command.option("--longest", "N", "Some word has at least this many letters",
                 [this](std::string_view text) {
                   wanted().longest = static_cast<int>(parse_number(text, 1, limits::word_letters));
                 });
  command.repeated_option("--include", "WORD",
                          "This word is on the board; give several with commas",
                          [this](std::string_view words) {
                            while (!words.empty())
                              wanted().include.emplace_back(trimmed(take_until(words, ',')));
                          });
}

void ConstraintOptions::declare_for_rolls(Command& command) {
  declare(command);
  command.option("--no-dead-tiles", {}, "Every tile is in some word",
                 [this](std::string_view) { wanted().no_dead_tiles = true; });
  command.option("--common", {}, "Count only common words",
                 [this](std::string_view) { wanted().common = true; });
  command.option("--inoffensive", {}, "No slur or obscenity can be traced",
                 [this](std::string_view) { wanted().inoffensive = true; });
}

Exit report_miss(const Board& nearest, const std::string& shortfall, bool is_complete) {
  if (!is_complete) throw TimeLimit::error();
  const std::string board =
      nearest.tiles().size() <= 400 ? to_string(nearest) : "too large to show";
  note(formatted("no such board was found; the nearest miss is {}, but {}", board, shortfall));
  return Exit::no;
}

}  // namespace boggle::cli
