#pragma once

#include <boggle/language.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace boggle {

/// The letters of a word list and how often each occurs. A letter's code is its position, and
/// codes go in Unicode order. Past this class the engine knows only codes.
class Alphabet {
public:
  struct Letter {
    char32_t symbol;
    std::uint32_t count;
  };

  /// Throws `Error` unless `letters` are in order, within the limit, and each occurs.
  explicit Alphabet(std::vector<Letter> letters);

  /// The language's letters. Their frequencies are fixed, so that a seed gives the same board
  /// whichever list is installed.
  static Alphabet of(Language language);
  static Alphabet english();

  std::size_t size() const { return letters_.size(); }
  std::span<const Letter> letters() const { return letters_; }
  char32_t symbol(unsigned code) const { return letters_[code].symbol; }
  std::optional<unsigned> code(char32_t symbol) const;

private:
  std::vector<Letter> letters_;
};

}  // namespace boggle
