#pragma once

// What a user asks for, in the same terms for every front end.

#include <boggle/prover.hpp>
#include <boggle/puzzle.hpp>

namespace boggle {

/// What is left out takes the default that `Setup` gives it.
struct Request {
  WordListOptions list = {};
  std::optional<Dictionary> own_words = {};  ///< In place of the language's.

  std::string rules = "classic";
  std::optional<int> min_length = {}, max_length = {};
  std::optional<PointsTable> points = {};
  std::optional<std::string> letter_values = {};
  bool no_diagonals = false;
  bool plain_q = false;

  std::optional<Size> size = {};
  std::optional<std::string> dice = {};  ///< A retail set, or `by_frequency`.
  std::optional<Dice> own_dice = {};

  std::optional<Constraints> order = {};  ///< Nothing for plain rolls.
  int rarity = Dictionary::common_rarity;
  bool allow_offensive = false;
  std::optional<Board> shape = {};
  int difficulty = 0;
  /// Each entry is one word, or several with commas.
  std::vector<std::string> demoted = {}, required = {}, blocked = {};
  std::optional<Goal> goal = {};
  std::optional<std::int64_t> min_words = {}, min_points = {};  ///< As in `order`, if given.
  std::optional<std::string> from = {};  ///< The board that a hunt starts from.
  std::string letters = {};              ///< Those that a proof allows.
  std::size_t likeliest_words = 10;
  SolverOptions solver = {};
};

inline constexpr std::string_view by_frequency = "frequency";

/// One field of a `Request`, by the name that users know. Each front end spells the name in its own
/// way, as --min-length, minLength or min_length.
struct Setting {
  std::string_view name;
  std::string_view value_name;  ///< Empty for a flag, which is set by being named.
  std::string_view help;
  void (*set)(Request&, std::string_view value);  ///< Throws `Error`.
  std::vector<std::string_view> (*suggestions)() = nullptr;
};

/// Those with these names, which have spaces between them.
std::vector<Setting> settings_named(std::string_view names);

namespace topics {
inline constexpr std::string_view words = "language encoding column keep-accents keep-capitalized";
inline constexpr std::string_view rules =
    "rules min-length max-length points letter-values no-diagonals plain-q";
inline constexpr std::string_view order =
    "min-words max-words min-points max-points longest include";
inline constexpr std::string_view rolls = "no-dead-tiles common inoffensive";
inline constexpr std::string_view common_words = "rarity allow-offensive";
inline constexpr std::string_view puzzles =
    "rarity allow-offensive shape difficulty demote require block";
inline constexpr std::string_view hunts = "by from include";
inline constexpr std::string_view proofs = "size letters min-points min-words by";
inline constexpr std::string_view search = "kernel threads";
}  // namespace topics

/// A whole number from `least` to `most`. Throws `Error`.
std::uint64_t parse_number(std::string_view text, std::uint64_t least, std::uint64_t most);
int parse_difficulty(std::string_view text);

}  // namespace boggle
