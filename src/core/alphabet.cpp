#include <boggle/alphabet.hpp>

#include "text/languages.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <boggle/error.hpp>
#include <boggle/limits.hpp>

#include <algorithm>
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

Alphabet Alphabet::english() { return of(Language::english); }

Alphabet Alphabet::of(Language language) {
  std::vector<Letter> letters;
  for (std::u32string_view table = facts_of(language).letters; !table.empty();) {
    const auto [symbol, count] = take_entry(table);
    letters.push_back({symbol, to_number<std::uint32_t>(to_utf8(count)).value_or(0)});
  }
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
