#pragma once

#include "console/command.hpp"
#include "console/options.hpp"

#include <boggle/dice.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace boggle::cli {

/// The options of the commands that roll their own boards.
struct DiceOptions {
  std::optional<std::string> name_or_path;
  std::optional<std::uint64_t> given_seed;

  void declare(Command& command,
               std::string_view by_default =
                   "By default the language's dice for the size, or else letters by frequency");

  /// The seed that was given, or a fresh one.
  std::uint64_t seed() const;

  /// `dictionary` is asked for only if the dice depend on it.
  Dice dice(const BoardOptions& boards, const WordOptions& words,
            const std::function<Dictionary()>& dictionary) const;
};

/// For figures that `boggle score` must confirm. Throws `Error` for dice of another language that
/// have a letter which this one reads as some other.
void check_reads_back(const Dice& dice, Folding folding);

}  // namespace boggle::cli
