#pragma once

#include <boggle/language.hpp>

#include <array>
#include <cstddef>
#include <string_view>

namespace boggle {

struct LanguageFacts {
  Language language;
  std::string_view code;
  std::string_view name;
  bool plain_q;
  std::string_view word_file;       ///< In the system's folder of word lists.
  std::string_view word_package;    ///< Debian's package of that file.
  std::string_view inflected_word;  ///< An everyday form that a list of headwords lacks.
};

/// In the order of `Language`.
inline constexpr std::array<LanguageFacts, 6> languages{{
    {Language::english, "en", "English", false, "american-english", "wamerican", "houses"},
    {Language::german, "de", "German", false, "ngerman", "wngerman", "Häuser"},
    {Language::french, "fr", "French", true, "french", "wfrench", "maisons"},
    {Language::spanish, "es", "Spanish", true, "spanish", "wspanish", "hablamos"},
    {Language::italian, "it", "Italian", false, "italian", "witalian", "parliamo"},
    {Language::dutch, "nl", "Dutch", false, "dutch", "wdutch", "huizen"},
}};

constexpr const LanguageFacts& facts_of(Language language) {
  return languages.at(static_cast<std::size_t>(language));
}

}  // namespace boggle
