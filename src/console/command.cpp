#include "console/command.hpp"

#include "console/console.hpp"
#include "os/interrupt.hpp"
#include "os/terminal.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "words/credits.hpp"

#include <boggle/error.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace boggle::cli {
namespace {

/// A name, and what it means in a column that is wrapped to the width of a terminal.
std::string help_entry(std::string_view name, std::string_view meaning) {
  constexpr std::size_t indent = 24;
  constexpr std::size_t width = 80;
  std::string text = formatted("  {}", name);
  text.resize(std::max(text.size() + 1, indent - 1), ' ');
  for (std::size_t column = text.size(); !meaning.empty();) {
    const std::string_view word = take_until(meaning, ' ');
    if (column + 1 + display_width(word) > width) {
      column = indent - 1;
      text += '\n' + std::string(column, ' ');
    }
    text.append(" ").append(word);
    column += 1 + display_width(word);
  }
  return text + '\n';
}

/// CLI11's own differs from release to release, and rewraps the examples.
std::string help_for(const Command& command, std::string_view path, bool is_program) {
  const auto& [operand, operand_help, values, suggestions] = command.operands;
  std::string text = formatted("{}\nUsage: {} [OPTIONS]", command.summary, path);
  if (!command.subcommands.empty()) text += " [COMMAND]";
  if (values != nullptr)
    text += formatted(" {}\n\nArguments:\n{}", operand, help_entry(operand, operand_help));
  else
    text += '\n';
  text += "\nOptions:\n" + help_entry("-h,--help", "Show this help");
  if (is_program) text += help_entry("--version", "Show the version and credits");
  for (const Command::Option& option : command.options)
    text += help_entry(trimmed(option.names + ' ' + option.value_name), option.help);
  for (std::optional<std::string> heading; const Command& subcommand : command.subcommands) {
    if (std::exchange(heading, subcommand.heading) != subcommand.heading)
      text += formatted("\n{}:\n", heading->empty() ? "Commands" : *heading);
    text += help_entry(subcommand.name, subcommand.summary);
  }
  return text + "\nExamples:\n" + command.examples + '\n';
}

void declare(const Command& command, CLI::App& app) {
  // CLI11 would take the operand "[An][Er]" for a list, so they are left over for `take_operands`.
  app.allow_extras();
  for (const Command::Option& option : command.options) {
    if (option.value_name.empty()) {
      app.add_flag_callback(option.names, [&option] { option.set({}); }, option.help);
      continue;
    }
    const auto set = [&option](const std::string& value) {
      try {
        option.set(value);
      } catch (const Error& error) {
        throw Error(error.code(), formatted("{}: {}", option.names, error.what()));
      }
    };
    app.add_option_function<std::string>(option.names, set, option.help)
        ->type_name(option.value_name)
        ->trigger_on_parse(option.repeats);
  }
}

/// The changes, of a letter or of two that are swapped, that turn one text into the other.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t most) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  if (a.empty() || b.empty()) return a.size() + b.size();
  if (most == 0) return 1;
  const bool are_swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  const std::size_t both = are_swapped ? 2 : 1;
  return 1 + std::min({edit_distance(a.substr(both), b.substr(both), most - 1),
                       edit_distance(a.substr(1), b, most - 1),
                       edit_distance(a, b.substr(1), most - 1)});
}

/// The error for a command or option that there is not.
Error unknown(std::string_view typed, const Command& command, std::string_view path) {
  const bool is_option = typed.starts_with('-') || command.subcommands.empty();
  std::vector<std::string_view> names;
  for (const Command& subcommand : command.subcommands) names.emplace_back(subcommand.name);
  for (const Command::Option& option : command.options)
    for (std::string_view rest = option.names; !rest.empty();)
      names.push_back(take_until(rest, ','));

  constexpr std::size_t most = 2;
  const auto distance = [&](std::string_view name) {
    // As in --dictionary for --dict.
    const bool shares_start = std::min(name.size(), typed.size()) > 4 &&
                              (typed.starts_with(name) || name.starts_with(typed));
    return shares_start ? most : edit_distance(typed, name, most);
  };
  const auto nearest = std::ranges::min_element(names, {}, distance);
  const bool is_near = typed.size() > 3 && nearest != names.end() && distance(*nearest) <= most;
  return Error(formatted("{} is not {}; {}", in_quotes(typed),
                         is_option ? formatted("an option of `{}`", path) : "a command",
                         is_near ? formatted("did you mean {}?", *nearest)
                                 : formatted("`{} --help` lists them", path)));
}

void take_operands(const std::vector<std::string>& left_over, const Command& command,
                   std::string_view path) {
  bool options_have_ended = false;
  for (const std::string& argument : left_over) {
    if (argument == "--" && !std::exchange(options_have_ended, true)) continue;
    if (!options_have_ended && argument.size() > 1 && argument[0] == '-' && !is_digit(argument[1]))
      throw unknown(argument.substr(0, argument.find('=')), command, path);
    if (command.operands.values == nullptr) throw unknown(argument, command, path);
    command.operands.values->push_back(argument);
  }
}

Exit dispatch(const Command& program, std::vector<std::string> args) {
  const std::string version = "boggle " BOGGLE_VERSION "\n\n" + std::string(word_credits);
  if (!args.empty() && args.front() == "help") {
    args.erase(args.begin());
    args.emplace_back("--help");
  }
  const Command* command = &program;
  std::string path = program.name;
  // Only the command that is named gets a parser: start-up time is part of the product.
  while (!command->subcommands.empty() && !args.empty() && !args.front().starts_with('-')) {
    const auto named = std::ranges::find(command->subcommands, args.front(), &Command::name);
    if (named == command->subcommands.end()) throw unknown(args.front(), *command, path);
    command = &*named;
    path += ' ' + command->name;
    args.erase(args.begin());
  }

  CLI::App app(command->summary, path);
  app.allow_windows_style_options(false);  // A slash parts the rows of a board.
  app.set_help_flag("-h,--help");
  if (command == &program) app.set_version_flag("--version", version);
  declare(*command, app);

  try {
    std::ranges::reverse(args);
    app.parse(args);
  } catch (const CLI::CallForHelp&) {
    print(help_for(*command, path, command == &program));
    return Exit::done;
  } catch (const CLI::CallForVersion&) {
    print(version);
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    take_operands(app.remaining(), *command, path);
    throw Error(formatted("{}; see `{} --help`", error.what(), path));
  }
  take_operands(app.remaining(), *command, path);
  if (command->run) return command->run();
  print_error(help_for(*command, path, command == &program));
  return Exit::error;
}

}  // namespace

int run_program(const Command& program, int argc, char** argv) {
  prepare_standard_streams();
  try {
    return static_cast<int>(dispatch(program, {argv + std::min(argc, 1), argv + argc}));
  } catch (const Interrupted& interrupted) {
    die_of(interrupted);
  } catch (const Error& error) {
    note(error);
    if (error.code() == ErrorCode::no_match) return static_cast<int>(Exit::no);
  } catch (const std::bad_alloc&) {
    print_error("boggle: out of memory\n");
  } catch (const std::system_error& error) {
    const bool is_thread = error.code() == std::errc::resource_unavailable_try_again;
    note(formatted("{}{}", is_thread ? "the system would start no more threads: " : "",
                   error.what()));
  } catch (const std::exception& error) {
    note(error.what());
  }
  return static_cast<int>(Exit::error);
}

}  // namespace boggle::cli
