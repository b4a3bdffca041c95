#pragma once

// What the engine needs to know about Unicode letters.

#include <boggle/language.hpp>

#include <string>
#include <string_view>

namespace boggle {

/// Letters of any script, and the marks that some scripts write vowels with.
bool is_letter(char32_t c);
constexpr bool is_figure(char32_t c) { return c >= U'0' && c <= U'9'; }
bool is_upper_case(char32_t c);
bool is_lower_case(char32_t c);
char32_t to_upper_case(char32_t c);
char32_t to_upper_case(char32_t c, Language language);
char32_t to_lower_case(char32_t c);
/// The capital itself, if the language would take its small form for another letter.
char32_t to_lower_case(char32_t capital, Language language);

/// Whether `composed` may change it, or what it follows.
bool may_compose(char32_t c);

/// `text` with accents joined to their letters, and ligatures and wide forms as plain letters.
std::u32string composed(std::string_view text);

bool equal_but_for_case(std::string_view a, std::string_view b);

/// Appends the tile form of one composed letter: up to two letters, or none for a stray accent.
/// False if it is no letter.
bool fold_letter(char32_t letter, Folding folding, std::u32string& tiles);

/// Replaces `tiles` with the tile form of `spelling`. False unless that is all letters.
bool fold(std::string_view spelling, Folding folding, std::u32string& tiles);

}  // namespace boggle
