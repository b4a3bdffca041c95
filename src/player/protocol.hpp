#pragma once

// The master's half of the bot protocol, written and read. docs/bots.md describes it.

#include <boggle/board.hpp>
#include <boggle/dictionary.hpp>
#include <boggle/rules.hpp>

#include <chrono>
#include <span>
#include <string>
#include <string_view>

namespace boggle::protocol {

inline constexpr int version = 1;

/// The version and the rules.
std::string greeting(const Rules& rules);
std::string word_list(const Dictionary& dictionary);
std::string board_message(const Board& board, std::chrono::microseconds time);

/// Reads what follows "rules ". Throws `Error`.
Rules parse_rules(std::string_view keys);

/// Reads the lines after "board …". Throws `Error`.
Board parse_rows(Size size, std::span<const std::string> rows);

/// How to take words that are in tile form already: it changes nothing but their case.
inline constexpr Folding literal{Language::english, true};

}  // namespace boggle::protocol
