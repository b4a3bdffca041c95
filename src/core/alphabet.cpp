#include <boggle/alphabet.hpp>

#include "text/letters.hpp"

#include <boggle/error.hpp>
#include <boggle/limits.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace boggle {

Alphabet::Alphabet(std::vector<Letter> letters) : letters_(std::move(letters)) {
  if (letters_.empty() || letters_.size() > limits::alphabet_letters)
    throw Error("an alphabet has no letters or too many");
  char32_t previous = 0;
  for (const auto [symbol, count] : letters_) {
    if (symbol <= previous || !is_letter(symbol) || count == 0)
      throw Error("an alphabet must list letters that occur, in order");
    previous = symbol;
  }
}

Alphabet Alphabet::english() {
  // Per 10,000 letters of SCOWL 2020.12.07 up to size 80.
  constexpr std::array<std::uint32_t, 26> counts{775, 183, 409, 329, 1122, 117, 270, 246, 910,
                                                 16,  85,  530, 289, 680,  673, 302, 17,  700,
                                                 942, 665, 331, 93,  72,   28,  165, 49};
  std::vector<Letter> letters;
  letters.reserve(counts.size());
  for (char32_t symbol = U'A'; const std::uint32_t count : counts)
    letters.push_back({symbol++, count});
  return Alphabet(std::move(letters));
}

std::optional<unsigned> Alphabet::code(char32_t symbol) const {
  // The usual case: an alphabet that starts with A to Z.
  if (const unsigned guess = symbol - U'A'; guess < size() && letters_[guess].symbol == symbol)
    return guess;
  const auto found = std::ranges::lower_bound(letters_, symbol, {}, &Letter::symbol);
  if (found == letters_.end() || found->symbol != symbol) return std::nullopt;
  return static_cast<unsigned>(found - letters_.begin());
}

}  // namespace boggle
