#include "text/letters.hpp"

#include "text/languages.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace boggle {
namespace {

const utf8proc_property_t& properties(char32_t c) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(c));
}

bool is_mark(char32_t c) {
  const auto category = properties(c).category;
  return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

bool is_accent(char32_t c) { return c >= 0x300 && c <= 0x36f; }

/// The letter that is left when the accents are taken off.
char32_t base_letter(char32_t c) {
  std::array<utf8proc_int32_t, 8> parts{};
  utf8proc_decompose_char(static_cast<utf8proc_int32_t>(c), parts.data(), parts.size(),
                          UTF8PROC_DECOMPOSE, nullptr);
  return static_cast<char32_t>(parts[0]);
}

/// Capitals that Unicode gives no base letter.
constexpr std::u32string_view undivided = U"ẞ=SS Æ=AE Œ=OE Ø=O Ł=L Đ=D";

void append_unaccented(char32_t capital, const LanguageFacts& facts, std::u32string& tiles) {
  if (look_up(capital, facts.letters)) {
    tiles += capital;
  } else if (const auto own = look_up(capital, facts.accents)) {
    tiles += *own;
  } else if (const auto common = look_up(capital, undivided)) {
    tiles += *common;
  } else if (!is_accent(capital) && !(facts.drops_marks && is_mark(capital))) {
    // In a script that the language does not use, Й may well be no kind of И.
    const char32_t base = to_upper_case(base_letter(capital));
    tiles += base < 0x80 || look_up(base, facts.letters) ? base : capital;
  }
}

}  // namespace

bool is_letter(char32_t c) {
  if (c < 0x80) return ascii_letter_index(static_cast<char>(c)) < 26;
  const auto category = properties(c).category;
  const bool is_apostrophe = c == U'ʼ';
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO && !is_apostrophe) ||
         is_mark(c);
}

bool is_upper_case(char32_t c) { return properties(c).category == UTF8PROC_CATEGORY_LU; }
bool is_lower_case(char32_t c) { return properties(c).category == UTF8PROC_CATEGORY_LL; }

char32_t to_upper_case(char32_t c) {
  if (c == U'ß') return U'ẞ';  // Releases of utf8proc disagree.
  return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(c)));
}

char32_t to_lower_case(char32_t c) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(c)));
}

char32_t to_upper_case(char32_t c, Language language) {
  const auto variant = look_up(c, facts_of(language).variants);
  return variant && !variant->empty() && is_lower_case(c) ? variant->front() : to_upper_case(c);
}

char32_t to_lower_case(char32_t capital, Language language) {
  const char32_t small = to_lower_case(capital);
  return to_upper_case(small, language) == capital ? small : capital;
}

bool may_compose(char32_t c) {
  const bool hangul_part = c >= 0x1100 && c <= 0x11ff;
  return c >= 0x80 && (is_mark(c) || hangul_part || properties(c).decomp_type != 0);
}

std::u32string composed(std::string_view text) {
  std::u32string result = to_utf32(text);
  if (std::ranges::none_of(result, may_compose)) return result;

  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
      static_cast<utf8proc_ssize_t>(text.size()), &bytes,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
  if (size < 0) return result;
  return to_utf32({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)});
}

bool equal_but_for_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(composed(a), composed(b), [](char32_t x, char32_t y) {
    return to_upper_case(x) == to_upper_case(y);
  });
}

bool fold_letter(char32_t letter, Folding folding, std::u32string& tiles) {
  const LanguageFacts& facts = facts_of(folding.language);
  if (const auto variant = look_up(letter, facts.variants))
    tiles += *variant;
  else if (!is_letter(letter))
    return false;
  else if (letter < 0x80)
    tiles += static_cast<char32_t>(U'A' + ascii_letter_index(static_cast<char>(letter)));
  else if (folding.keep_accents)
    tiles += to_upper_case(letter);
  else
    append_unaccented(to_upper_case(letter), facts, tiles);
  return true;
}

bool fold(std::string_view spelling, Folding folding, std::u32string& tiles) {
  tiles.clear();
  return std::ranges::all_of(composed(spelling),
                             [&](char32_t c) { return fold_letter(c, folding, tiles); });
}

}  // namespace boggle
