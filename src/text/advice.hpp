#pragma once

// The endings of errors and notes that point to a setting. The library does not know how its user
// gives settings, so a program that has better words swaps them in: see console/hints.cpp.

#include <string_view>

namespace boggle::advice {

inline constexpr std::string_view give_size = "give the size";
inline constexpr std::string_view size_given = "the size that was given";
inline constexpr std::string_view one_board = "boards are read one at a time";
inline constexpr std::string_view one_board_or_size =
    "give them one at a time, or give the size to read them as one";
inline constexpr std::string_view language_given = "the language that was given";
inline constexpr std::string_view keeping_accents = "keeping its accents";
inline constexpr std::string_view keep_names = "there is an option to keep names";
inline constexpr std::string_view give_language = "unless it is English, give its language";
inline constexpr std::string_view give_encoding = "if that is wrong, name its encoding";
inline constexpr std::string_view fewer_threads = "ask for fewer";
inline constexpr std::string_view give_letter_values =
    "use rules that have them, as \"ruzzle\" does";
inline constexpr std::string_view free_letters = "draw letters by frequency";
inline constexpr std::string_view allow_offensive = "choose another, or allow such words";
inline constexpr std::string_view other_list = "use another list";

}  // namespace boggle::advice
