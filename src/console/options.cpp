#include "console/options.hpp"

#include "console/console.hpp"
#include "files/packs.hpp"
#include "os/process.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/builtin.hpp>
#include <boggle/limits.hpp>

#include <filesystem>

namespace boggle::cli {
namespace {

/// Pipes count, as in `<(boggle roll)`.
bool is_file(const std::string& path) {
  std::error_code missing;
  return std::filesystem::exists(path, missing) && !std::filesystem::is_directory(path, missing);
}

bool names_file(const std::string& argument) {
  if ((argument.starts_with('/') || argument.starts_with("./")) && is_file(argument)) return true;
  // A board that we print has capitals and a slash, and its last row may well be ".TXT".
  const bool may_be_board = has_any(argument, "/") && std::ranges::none_of(argument, is_lower);
  const std::size_t dot = argument.rfind('.');
  if (dot == std::string::npos || may_be_board) return false;
  const auto ending = Folding{}(argument.substr(dot + 1));
  return ending == "TXT" || ending == "CSV" || ending == "TSV" || ending == "JSON";
}

bool names_dice_file(const std::string& name) {
  return name != by_frequency && std::ranges::count(Dice::names(), name) == 0 &&
         is_meant_as_file(name);
}

}  // namespace

bool is_meant_as_file(const std::string& name) {
  return has_any(name, "./") || name == "-" || is_file(name);
}

int core_count() { return std::min(static_cast<int>(usable_cores().size()), limits::threads); }

std::optional<std::string> only_operand(std::span<const std::string> operands,
                                        std::string_view what) {
  if (operands.size() > 1)
    throw Error(formatted("give one {}, not also {}; an argument with spaces needs quotes", what,
                          in_quotes(operands[1])));
  return operands.empty() ? std::nullopt : std::optional(operands[0]);
}

std::pair<std::uint64_t, std::uint64_t> parse_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  if (has_any(text, "-:,") || text.ends_with(".."))
    throw Error(formatted("{} is not a number, or a range such as 3..7", in_quotes(text)));
  const std::uint64_t first = parse_number(text.substr(0, dots), 0, INT64_MAX);
  return {first, dots == std::string_view::npos
                     ? first
                     : parse_number(text.substr(dots + 2), first, INT64_MAX)};
}

void check_one_form(std::initializer_list<bool> forms) {
  if (std::ranges::count(forms, true) > 1)
    throw Error("only one form of the results can be printed");
}

void GameOptions::declare(Command& command, std::initializer_list<std::string_view> topics) {
  const auto has = [&](std::string_view topic) { return std::ranges::count(topics, topic) > 0; };
  if (has("json")) command.flag("--json", "Print JSON", json);
  if (has("seed"))
    command.number("--seed", "The same seed gives the same boards on every machine", given_seed, 0,
                   UINT64_MAX);
  if (has("timeout"))
    command.time("--timeout", "Give up with an error after this long, as 10s or 500ms", timeout);
  for (const Setting& setting :
       settings_named(formatted("{} {}", joined(topics, " "), topics::words))) {
    Command::Option& option = command.option(
        formatted("--{}", setting.name), std::string(setting.value_name), std::string(setting.help),
        [this, set = setting.set](std::string_view text) { set(request, text); });
    option.repeats = setting.value_name.starts_with("WORD");
    if (setting.suggestions != nullptr) option.suggestions = setting.suggestions();
  }
  command.option("--dict", "FILE", "A word list or compiled dictionary, in place of the language's",
                 dict);
}

Setup GameOptions::setup() const {
  if (!request.list.encoding.empty()) static_cast<void>(Decoder(request.list.encoding));
  const Setup::FrontEnd terminal{load_language, [](const Note& message) { note(message); }};
  Request whole = request;
  if (dict)
    whole.own_words = Setup(request, terminal).noting([&](Notes* notes) {
      return Dictionary::load(*dict, request.list, notes);
    });
  Setup setup(whole, terminal);
  return with_dice(setup, request.dice);
}

Setup with_dice(Setup& setup, const std::optional<std::string>& name) {
  Request request = setup.request();
  request.dice = name;
  request.own_dice.reset();
  if (name && names_dice_file(*name))
    request.own_dice =
        read_file(setup, *name, limits::dice_file_bytes, [&](std::string_view text, Notes* notes) {
          return Dice::parse(text, setup.notation(), notes);
        });
  return setup.with(request);
}

std::uint64_t GameOptions::seed() const {
  // No more bits than a JSON reader keeps.
  return given_seed ? *given_seed : secure_random() >> 11;
}

Dictionary load_language(Folding folding) {
  return folding.language == Language::english ? builtin_dictionary() : load_installed(folding);
}

Board read_board_file(Setup& setup, const std::string& path) {
  return read_file(setup, path, limits::board_file_bytes,
                   [&](std::string_view text, Notes*) { return setup.board(text); });
}

Board board_of(Setup& setup, std::span<const std::string> arguments) {
  if (const auto file = std::ranges::find_if(arguments, names_file); file != arguments.end()) {
    if (arguments.size() > 1)
      throw Error(
          formatted("{} is a file, so it must be the only board; `boggle score` takes "
                    "many boards, and a word list goes after --dict",
                    in_quotes(*file)));
    return read_board_file(setup, *file);
  }

  const auto count = [&](std::string_view marks) {
    return std::ranges::count_if(arguments, [&](std::string_view argument) {
      return has_any(trimmed(argument, " ,;|/"), marks);
    });
  };
  // Arguments that are split rows, or whole boards, each get a line. Others are one line's tokens.
  const bool line_each = count("/") > 1 || (count("/") == 0 && count(" \t,;|") > 0);
  const bool is_also_file = arguments.size() == 1 && is_file(arguments[0]);
  try {
    const std::string text = joined(arguments, line_each ? "\n" : " ");
    Board board = setup.board(text);
    if (is_also_file)
      note(formatted("{} was read as letters; for the file of that name, give {}", in_quotes(text),
                     in_quotes("./" + text)));
    return board;
  } catch (const Error& error) {
    if (!is_also_file) throw error.at(0);
  }
  return read_board_file(setup, arguments[0]);
}

}  // namespace boggle::cli
