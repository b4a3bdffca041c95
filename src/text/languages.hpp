#pragma once

// All that differs between languages. To add one, name it at the end of `Language` and describe it
// in languages.cpp. The game also leaves out the words of any dictionary/offensive/CODE.txt.

#include <boggle/language.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace boggle {

struct ListSource {
  std::string_view package = {};  ///< Debian's. Empty if none has a list.
  std::string_view path = {};     ///< In /usr/share.
};

/// The texts here are tables of the form "Ä=AE Ö=OE".
struct LanguageFacts {
  Language language;
  std::string_view code;
  std::string_view name;
  /// The alphabet in Unicode order, with how often each letter is drawn. These keep their accents.
  std::u32string_view letters;
  bool plain_q = true;
  /// The capitals that do not simply lose their accents.
  std::u32string_view accents = {};
  /// What counts as another letter, or as none, even if accents are kept. In Unicode order.
  std::u32string_view variants = {};
  bool drops_marks = false;  ///< Vowel points.
  bool capitalizes_nouns = false;
  ListSource list = {};
  /// The poorer list of release 1.0, if it had another. Seeded boards go by it.
  ListSource first_list = {};

  bool is_of_first_release() const { return language <= Language::dutch; }
};

/// In the order of `Language`.
std::span<const LanguageFacts> languages();
const LanguageFacts& facts_of(Language language);

/// Removes the first entry of such a table, and returns its letter and its value.
std::pair<char32_t, std::u32string_view> take_entry(std::u32string_view& table);
std::optional<std::u32string_view> look_up(char32_t letter, std::u32string_view table);

/// Whether A to Z are just themselves in either case, as quick ways of folding assume.
bool has_plain_ascii(Language language);

}  // namespace boggle
