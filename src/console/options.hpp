#pragma once

// The options that mean the same in every command.

#include "console/command.hpp"
#include "os/text_reader.hpp"
#include "setup/setup.hpp"

namespace boggle::cli {

/// The cores that this process may use.
int core_count();

/// For an option that takes a file or something else.
bool is_meant_as_file(const std::string& name);

/// The one operand of a command that takes at most one.
std::optional<std::string> only_operand(std::span<const std::string> operands,
                                        std::string_view what);

/// "3..7", or "3" for 3..3. Throws `Error`.
std::pair<std::uint64_t, std::uint64_t> parse_range(std::string_view text);

/// Takes whether each form of the results was asked for. Throws `Error` if two were.
void check_one_form(std::initializer_list<bool> forms);

/// A `Request`, and what only a command line has.
struct GameOptions {
  Request request{.solver{.threads = core_count()}};
  std::optional<std::string> dict;
  std::optional<std::uint64_t> given_seed;
  std::optional<std::chrono::microseconds> timeout;
  bool json = false;

  /// The options for words, and those of `topics`, which may also be "seed", "timeout" and "json".
  void declare(Command& command, std::initializer_list<std::string_view> topics = {});

  /// Reads the files that the options name.
  Setup setup() const;
  /// The seed that was given, or a fresh one.
  std::uint64_t seed() const;
};

/// With the dice of that name, or of that file.
Setup with_dice(Setup& setup, const std::optional<std::string>& name);

/// English is built in, and the others are packs.
Dictionary load_language(Folding folding);

inline Encoding encoding_for(const Setup& setup) {
  return {setup.request().list.encoding, setup.folding().language};
}

/// What `parse` makes of a file's text, which it is given with somewhere for notes.
template <class Parse>
auto read_file(const Setup& setup, const std::string& path, std::size_t limit, const Parse& parse) {
  return setup.noting([&](Notes* notes) {
    return parse_file(path, encoding_for(setup), limit, notes,
                      [&](std::string_view text) { return parse(text, notes); });
  });
}

Board read_board_file(Setup& setup, const std::string& path);

/// The board that command-line arguments spell out or name the file of.
Board board_of(Setup& setup, std::span<const std::string> arguments);

}  // namespace boggle::cli
