#include "cli/referee/field.hpp"

#include "console/console.hpp"
#include "core/interrupt.hpp"
#include "core/text.hpp"
#include "referee/limits.hpp"
#include "referee/schedule.hpp"

#include <boggle/player.hpp>

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <set>

namespace boggle::cli {
namespace {

namespace fs = std::filesystem;
using referee::Entrant;
using referee::Sandbox;
using referee::Submission;

referee::Series series_of(const FieldOptions& options, std::uint64_t seed) {
  const Dictionary dictionary = options.words.load();
  return {dictionary, options.rules.rules(),
          options.dice.dice(options.boards, options.words, [&] { return Dictionary(dictionary); }),
          seed};
}

Sandbox sandbox_for(const FieldOptions& options, bool has_submissions) {
  if (options.no_sandbox) return {};
  Sandbox sandbox = Sandbox::probe();
  if (sandbox.is_on()) return sandbox;
  if (has_submissions)
    throw Error(sandbox.problem() +
                ". Install it, or give --no-sandbox to run the submissions with all your rights");
  note(sandbox.problem() + ", so bots run with all your rights and can see your files");
  return sandbox;
}

/// The same player may be entered twice, as "champion" and "champion-2".
void number_namesakes(std::vector<Entrant>& entrants) {
  std::set<std::string> names;
  for (Entrant& entrant : entrants) {
    const std::string name = entrant.name;
    for (int number = 2; !names.insert(entrant.name).second; ++number)
      entrant.name = fmt::format("{}-{}", name, number);
  }
}

void add_bot_files(std::string_view option, std::vector<Entrant>& entrants) {
  const std::string_view name = take_until(option, '=');
  const auto owner = std::ranges::find(entrants, name, &Entrant::name);
  if (owner == entrants.end() || option.empty())
    throw Error(
        fmt::format("--bot-files takes NAME=DIR, and no player is named {}", in_quotes(name)));
  if (std::error_code missing; !fs::exists(option, missing))
    throw Error("--bot-files names it, but it does not exist", 0, option);
  owner->program.readable.emplace_back(option);
}

}  // namespace

void FieldOptions::declare(Command& command, std::string_view default_time) {
  conditions.time = parse_duration(default_time);
  command.operands = {"PLAYER",
                      "take-one, take-two, take-three, champion, a program, NAME=COMMAND, "
                      "USERNAME.tar or BoggleSolver.java",
                      &players, builtin_player_names()};
  command.option("--time", "TIME", fmt::format("For each board; {} by default", default_time),
                 [this](std::string_view text) { conditions.time = parse_duration(text); });
  command.option("--startup-time", "TIME", "For a bot to get ready; 20s by default",
                 [this](std::string_view text) { conditions.startup_time = parse_duration(text); });
  command.option("--warm-up", "N", "Untimed boards to play first, for Java's compiler",
                 [this](std::string_view text) { warm_up = parse_number(text, 0, 10'000); });
  command.option("--memory", "MIB", "For each bot; 1024 by default", [this](std::string_view text) {
    conditions.memory_bytes = parse_number(text, 16, 1 << 20) << 20;
  });
  command.repeated_option("--bot-files", "NAME=DIR", "A folder that this player may read",
                          [this](std::string_view text) { bot_files.emplace_back(text); });
  command.repeated_option("--java-library", "JAR", "A library that Java submissions may use",
                          [this](std::string_view path) {
                            static_cast<void>(InputFile(std::string(path)));
                            java_libraries.push_back(fs::absolute(path));
                          });
  command.flag("--no-sandbox", "Run bots with all your rights", no_sandbox);
  dice.declare(command);
  words.declare(command);
  rules.declare(command);
  boards.declare(command);
}

void FieldOptions::declare_class(Command& command) {
  command.option("--submissions", "DIR",
                 "Compile and enter each USERNAME.tar and NAME/BoggleSolver.java",
                 [this](std::string_view path) { submissions = path; });
  command.option(
      "--jobs,--threads", "N",
      "Bots to run at once, up to one a core; by default one core is the referee's",
      [this](std::string_view text) { jobs = parse_number(text, 1, referee::limits::entrants); });
}

void check_one_printed(std::initializer_list<bool> forms) {
  if (std::ranges::count(forms, true) > 1)
    throw Error("only one form of the results can be printed; give the others a file");
}

Field::Field(const FieldOptions& options, std::uint64_t seed, const referee::Paths& results_paths)
    : series(series_of(options, seed)), conditions(options.conditions) {
  std::vector<Submission> submissions;
  for (const std::string& player : options.players) {
    const auto submission =
        referee::is_built_in(player) ? std::nullopt : referee::submission_at(player);
    if (submission && referee::holds_a_class(player))
      throw Error(
          "it holds several submissions; `grade` and `tournament` take it after --submissions", 0,
          player);
    if (submission)
      submissions.push_back(*submission);
    else
      entrants.push_back(referee::parse_entrant(player));
  }
  if (options.submissions) {
    const auto skip = [](const fs::path& path) {
      note(fmt::format("skipped {}, which is neither USERNAME.tar nor a folder", path.string()));
    };
    std::ranges::move(referee::submissions_in(*options.submissions, skip),
                      std::back_inserter(submissions));
  }
  const std::size_t count = entrants.size() + submissions.size();
  if (count == 0) throw Error("name a player, such as champion or \"ann=python3 ann.py\"");
  if (count > referee::limits::entrants)
    throw Error(
        fmt::format("{} players are past the limit of {}", count, referee::limits::entrants));
  if (std::cmp_greater(options.jobs, core_count()))
    note(fmt::format("there are {}, so no more bots than that run at once",
                     counted(static_cast<unsigned>(core_count()), "core")));

  catch_interrupts();
  conditions.sandbox = sandbox_for(options, !submissions.empty());
  conditions.set_game(series.dictionary, series.rules);
  conditions.warm_up = series.warm_up(options.warm_up);
  if (options.submissions) conditions.sandbox.hide(*options.submissions);
  for (const Submission& submission : submissions) conditions.sandbox.hide(submission.path);
  for (const fs::path& path : results_paths) conditions.sandbox.hide(path);

  const std::size_t with_commands = entrants.size();
  if (!submissions.empty()) compile(options, submissions);
  number_namesakes(entrants);
  for (const std::string& option : options.bot_files) add_bot_files(option, entrants);
  for (std::size_t i = 0; i < with_commands; ++i)
    conditions.sandbox.hide_files_of(entrants[i].program);
}

void Field::compile(const FieldOptions& options, std::span<const Submission> submissions) {
  if (!referee::suits_java(series.dice, series.rules))
    note("a Java player cannot be told of a plain Q, a tile such as Th, or --no-diagonals");
  workshop_.emplace(conditions.sandbox, options.java_libraries, conditions.memory_bytes);
  conditions.sandbox.hide(workshop_->folder());
  const std::size_t first = entrants.size();
  entrants.resize(first + submissions.size());
  ProgressBar bar("Compiling");
  referee::for_each_bot(submissions.size(), submissions.size(), [&](std::size_t number, int) {
    entrants[first + number] = workshop_->build(submissions[number], number);
    bar.advance(submissions.size());
  });
}

}  // namespace boggle::cli
