#pragma once

// What players must not be able to guess comes from the system, never from `Random`.

#include <cstdint>
#include <random>
#include <string>
#include <string_view>

namespace boggle::server {

inline constexpr std::size_t token_size = 32;
inline constexpr std::string_view token_digits = "0123456789abcdef";

inline std::string secret_text(std::string_view alphabet, std::size_t size) {
  std::random_device device("/dev/urandom");
  std::uniform_int_distribution<std::size_t> place(0, alphabet.size() - 1);
  std::string text;
  while (text.size() < size) text += alphabet[place(device)];
  return text;
}

inline std::string new_token() { return secret_text(token_digits, token_size); }

/// With no vowels it spells no word, and no two of its letters look alike.
inline std::string new_room_code() { return secret_text("BCDFGHJKLMNPQRSTVWXZ", 5); }

inline std::uint64_t new_seed() { return std::stoull(secret_text(token_digits, 16), nullptr, 16); }

}  // namespace boggle::server
