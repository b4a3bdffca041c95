#include "cli/command.hpp"

#include "cli/console.hpp"
#include "cli/credits.hpp"
#include "core/interrupt.hpp"
#include "core/text.hpp"

#include <boggle/error.hpp>

#include <fmt/format.h>
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace boggle::cli {
namespace {

/// The help, with no type names or counts but ours, and wrapped to 80 columns.
class Help : public CLI::Formatter {
public:
  std::string make_option(const CLI::Option* option, bool is_positional) const override {
    constexpr std::size_t indent = 24;
    constexpr std::size_t width = 80;
    std::string text = "  " + option->get_name(is_positional, !is_positional);
    if (!is_positional && option->get_type_size() != 0 && !option->get_type_name().empty())
      text += ' ' + option->get_type_name();
    text.resize(std::max(text.size() + 1, indent - 1), ' ');

    std::size_t column = text.size();
    for (std::string_view rest = option->get_description(); !rest.empty();) {
      const std::string_view word = take_until(rest, ' ');
      if (column + 1 + display_width(word) > width) {
        column = indent - 1;
        text += '\n' + std::string(column, ' ');
      }
      text.append(" ").append(word);
      column += 1 + display_width(word);
    }
    return text + '\n';
  }

  std::string make_option_usage(const CLI::Option* option) const override {
    return option->get_name(true, false);
  }
};

void declare(const Command& command, CLI::App& app) {
  app.footer("Examples:\n" + command.examples);
  if (command.operands.values != nullptr)
    app.add_option(command.operands.name, *command.operands.values, command.operands.help);
  for (const Command::Option& option : command.options) {
    if (option.value_name.empty()) {
      app.add_flag_callback(option.names, [&option] { option.set({}); }, option.help);
      continue;
    }
    const auto set = [&option](const std::string& value) {
      try {
        option.set(value);
      } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", option.names, error.what()));
      }
    };
    app.add_option_function<std::string>(option.names, set, option.help)
        ->type_name(option.value_name)
        ->trigger_on_parse(option.repeats);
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
    if (named == command->subcommands.end())
      throw Error(fmt::format("{} is not a command; `{} --help` lists them",
                              in_quotes(args.front()), path));
    command = &*named;
    path += ' ' + command->name;
    args.erase(args.begin());
  }

  CLI::App app(command->summary, path);
  const auto help = std::make_shared<Help>();
  help->column_width(24);
  help->label("Subcommands", "Commands");
  help->label("SUBCOMMAND", "COMMAND");
  help->label("Positionals", "Arguments");
  app.formatter(help);
  app.set_help_flag("-h,--help", "Show this help");
  if (command == &program)
    app.set_version_flag("--version", version, "Show the version and credits");
  declare(*command, app);
  for (const Command& subcommand : command->subcommands)
    app.add_subcommand(subcommand.name, subcommand.summary)->group("Commands");

  try {
    std::ranges::reverse(args);
    app.parse(args);
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return Exit::done;
  } catch (const CLI::CallForVersion&) {
    print(version);
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    throw Error(fmt::format("{}; see `{} --help`", error.what(), path));
  }
  if (command->run) return command->run();
  print_error(app.help());
  return Exit::error;
}

}  // namespace

int run_program(const Command& program, int argc, char** argv) {
  try {
    return static_cast<int>(dispatch(program, {argv + std::min(argc, 1), argv + argc}));
  } catch (const Interrupted& interrupted) {
    die_of(interrupted);
  } catch (const std::bad_alloc&) {
    print_error("boggle: out of memory\n");
  } catch (const std::exception& error) {
    note(error.what());
  }
  return static_cast<int>(Exit::error);
}

}  // namespace boggle::cli
