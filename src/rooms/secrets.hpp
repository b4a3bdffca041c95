#pragma once

#include "rooms/platform.hpp"
#include "text/strings.hpp"

#include <string>
#include <string_view>

namespace boggle::rooms {

inline constexpr std::size_t token_size = 32;
inline constexpr std::string_view token_digits = "0123456789abcdef";

inline std::string secret_text(Entropy& entropy, std::string_view alphabet, std::size_t size) {
  std::string text;
  while (text.size() < size) text += alphabet[entropy.next() % alphabet.size()];
  return text;
}

inline std::string new_token(Entropy& entropy) {
  return secret_text(entropy, token_digits, token_size);
}

inline bool is_token(std::string_view text) {
  return text.size() == token_size && text.find_first_not_of(token_digits) == npos;
}

/// With no vowels it spells no word, and no two of its letters look alike.
inline std::string new_room_code(Entropy& entropy) {
  return secret_text(entropy, "BCDFGHJKLMNPQRSTVWXZ", 5);
}

}  // namespace boggle::rooms
