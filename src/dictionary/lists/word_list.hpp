#pragma once

#include "dictionary/prefault.hpp"

#include <boggle/dictionary.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace boggle {

/// What `WordListOptions` leaves to the library.
struct ListReading {
  /// Where rarities come from, in a list with no figures.
  enum class Guess : std::uint8_t { by_length, by_order, obscure };

  Guess guess = Guess::by_length;
  std::u32string letters = {};  ///< If there are any, words with others are skipped.
  std::string name = {};        ///< For notes.
  Prefault prefault = nullptr;
};

/// Reads a word list's text, which is tidy but for `Quotes::kept`.
Dictionary read_word_list(std::string_view text, const WordListOptions& options,
                          const ListReading& reading, Notes* notes);

}  // namespace boggle
