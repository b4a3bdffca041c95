#pragma once

// All that differs between languages. To add one, name it at the end of `Language` and describe it
// in languages.cpp. Its list is a line of tools/packs.txt. It also needs its two lists in
// dictionary/offensive/, and its texts in pages/sheet_texts.json.

#include <boggle/language.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace boggle {

/// The texts here are tables of the form "Ä=AE Ö=OE".
struct LanguageFacts {
  Language language;
  std::string_view code;
  std::string_view name, own_name;
  std::string_view code_page = "cp1252";  ///< What Windows saves its text in.
  /// The alphabet in Unicode order, with how often each letter is drawn. These keep their accents.
  std::u32string_view letters;
  bool plain_q = true;
  /// The capitals that do not simply lose their accents.
  std::u32string_view accents = {};
  /// What counts as another letter, or as none, even if accents are kept. In Unicode order.
  std::u32string_view variants = {};
  bool drops_marks = false;        ///< Vowel points.
  bool has_final_letters = false;  ///< Its `variants` are the forms that end a word.
  bool capitalizes_nouns = false;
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
