#pragma once

#include "console/exit.hpp"
#include "setup/request.hpp"
#include "text/duration.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace boggle::cli {

/// A command's description: what it takes, and what it then does. The argument parser stays behind
/// this type, so that one file pays for compiling it.
struct Command {
  /// Takes an option's value, or throws `Error`. A flag's value is empty.
  using Setter = std::function<void(std::string_view)>;
  /// What a shell offers to complete. The texts must last as long as the program.
  using Suggestions = std::vector<std::string_view>;

  struct Option {
    std::string names;       ///< "-o,--output"
    std::string value_name;  ///< Empty for a flag.
    std::string help;
    Setter set;
    bool repeats = false;
    Suggestions suggestions = {};

    template <class Range, class Text = std::identity>
    void suggest(const Range& range, Text text = {}) {
      for (const auto& entry : range) suggestions.emplace_back(std::invoke(text, entry));
    }
  };

  struct Operands {
    std::string name;
    std::string help;
    std::vector<std::string>* values = nullptr;
    Suggestions suggestions = {};
  };

  std::string name;
  std::string summary;
  std::string examples = {};
  std::string heading = {};  ///< Under which its parent's help lists it, if not "Commands".
  std::vector<Option> options = {};
  Operands operands = {};
  std::list<Command> subcommands = {};
  std::function<Exit()> run = {};
  std::shared_ptr<void> state = {};  ///< What the options fill in. It outlives any `run`.

  Command& add(std::string its_name, std::string its_summary, std::string its_examples) {
    return subcommands.emplace_back(
        Command{std::move(its_name), std::move(its_summary), std::move(its_examples)});
  }

  /// Makes the state, and has `run` pass it to `action`.
  template <class Args>
  Args& runs(Exit (*action)(const Args&)) {
    state = std::make_shared<Args>();
    Args& args = *static_cast<Args*>(state.get());
    run = [&args, action] { return action(args); };
    return args;
  }

  Option& option(std::string names, std::string value_name, std::string help, Setter set) {
    return options.emplace_back(
        Option{std::move(names), std::move(value_name), std::move(help), std::move(set)});
  }

  Option& option(std::string names, std::string value_name, std::string help,
                 std::optional<std::string>& text) {
    return option(std::move(names), std::move(value_name), std::move(help),
                  [&text](std::string_view value) { text = value; });
  }

  /// One that may be given many times.
  void option(std::string names, std::string value_name, std::string help,
              std::vector<std::string>& texts) {
    option(std::move(names), std::move(value_name), std::move(help),
           [&texts](std::string_view value) { texts.emplace_back(value); })
        .repeats = true;
  }

  /// `Number` may be an optional one.
  template <class Number>
  void number(std::string names, std::string help, Number& number, std::uint64_t least,
              std::uint64_t most) {
    option(std::move(names), "N", std::move(help), [&number, least, most](std::string_view text) {
      number = parse_number(text, least, most);
    });
  }

  template <class Time>
  void time(std::string names, std::string help, Time& time) {
    option(std::move(names), "TIME", std::move(help),
           [&time](std::string_view text) { time = parse_duration(text); });
  }

  void flag(std::string names, std::string help, bool& is_set) {
    option(std::move(names), {}, std::move(help), [&is_set](std::string_view) { is_set = true; });
  }
};

/// Runs the command that the arguments name, reports any error, and returns the exit code.
int run_program(const Command& program, int argc, char** argv);

}  // namespace boggle::cli
