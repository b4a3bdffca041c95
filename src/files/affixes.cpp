#include "files/affixes.hpp"

#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <span>

namespace boggle {
namespace {

std::string_view take_field(std::string_view& line) {
  line = trimmed(line, " \t\r");
  const std::string_view field = line.substr(0, line.find_first_of(" \t"));
  line.remove_prefix(field.size());
  return field;
}

/// As "l'" does.
bool spoils_a_word(std::string_view part) {
  return part.find("’") != npos || std::ranges::any_of(part, [](char c) {
           return static_cast<unsigned char>(c) < 0x80 && ascii_letter_index(c) >= 26;
         });
}

}  // namespace

Affixes::Affixes(std::string_view aff) {
  if (aff.starts_with("\ufeff")) aff.remove_prefix(3);
  while (!aff.empty()) {
    std::string_view line = take_until(aff, '\n');
    const std::string_view name = take_field(line);
    const std::string_view value = take_field(line);
    if (name == "SET") is_utf8_ = value == "UTF-8";
    if (name == "FLAG") flag_type_ = value;
    // The first line gives their number, and the others are numbered from 1.
    if (name == "AF") aliases_.push_back(flags_of(value));
    if (name == "CIRCUMFIX" || name == "FORBIDDENWORD" || name == "NEEDAFFIX" ||
        name == "ONLYINCOMPOUND" || name == "PSEUDOROOT" || name == "WARN")
      restricting_ += flags_of(value);
    if (name == "PFX" || name == "SFX") add_affix(name == "PFX", value, line);
  }
}

void Affixes::add_affix(bool is_prefix, std::string_view flag, std::string_view fields) {
  const auto text_of = [](std::string_view field) {
    return std::string(field == "0" ? "" : field);
  };
  Affix affix{text_of(take_field(fields)), {}, {}, {}};
  std::string_view addition = take_field(fields);
  affix.add = text_of(take_until(addition, '/'));
  // The heading of a class has Y or N in place of the one, and a number in place of the other.
  if (affix.strip == "N" && to_number<unsigned>(affix.add)) uncombinable_ += flags_of(flag);
  if (spoils_a_word(affix.add) || flags_of(flag).empty()) return;
  affix.next = flags_or_alias(addition);

  const std::u32string pattern = characters_of(take_field(fields));
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != U'[') {
      affix.conditions.push_back(
          {pattern[at] == U'.' ? U"" : pattern.substr(at, 1), pattern[at] == U'.'});
      continue;
    }
    const std::size_t end = std::min(pattern.find(U']', at), pattern.size());
    const std::u32string set = pattern.substr(at + 1, end - at - 1);
    affix.conditions.push_back({set, set.starts_with(U'^')});
    at = end;
  }
  (is_prefix ? prefixes_ : suffixes_)[flags_of(flag).front()].push_back(std::move(affix));
}

std::u32string Affixes::characters_of(std::string_view text) const {
  return is_utf8_ ? to_utf32(text) : std::u32string(text.begin(), text.end());
}

Affixes::Flags Affixes::flags_of(std::string_view field) const {
  if (flag_type_ == "UTF-8") return to_utf32(field);
  Flags flags;
  while (!field.empty()) {
    if (flag_type_ == "num") {
      flags += static_cast<char32_t>(to_number<std::uint16_t>(take_until(field, ',')).value_or(0));
      continue;
    }
    const std::string_view bytes = field.substr(0, flag_type_ == "long" ? 2 : 1);
    flags.push_back(char32_t{static_cast<unsigned char>(bytes.front())} << 8 |
                    static_cast<unsigned char>(bytes.back()));
    field.remove_prefix(bytes.size());
  }
  return flags;
}

Affixes::Flags Affixes::flags_or_alias(std::string_view field) const {
  if (aliases_.empty()) return flags_of(field);
  const std::size_t number = to_number<std::size_t>(field).value_or(0);
  return number > 0 && number < aliases_.size() ? aliases_[number] : Flags{};
}

struct Affixes::Search {
  struct Room {
    int affixes, suffixes;
    bool has_prefix;
    bool is_doubtful;
  };

  static bool meets(std::u32string_view part, std::span<const Condition> conditions) {
    return std::ranges::equal(part, conditions, [](char32_t c, const Condition& condition) {
      return (condition.characters.find(c) == npos) == condition.is_negated;
    });
  }

  /// A suffix leaves the `prefix_flags` that the word had, and may add more.
  void extend(const std::string& word, const Flags& suffix_flags, const Flags& prefix_flags,
              Room room) {
    forms.push_back({word, room.is_doubtful});
    if (room.affixes == 0 || forms.size() > most_forms) return;
    const std::u32string characters = affixes.characters_of(word);
    const std::u32string_view all = characters;
    for (const char32_t flag : room.suffixes > 0 ? suffix_flags : Flags{})
      for (const Affix& suffix : class_of(flag, affixes.suffixes_))
        if (word.ends_with(suffix.strip) &&
            meets(all.substr(all.size() - std::min(all.size(), suffix.conditions.size())),
                  suffix.conditions))
          extend(word.substr(0, word.size() - suffix.strip.size()) + suffix.add, suffix.next,
                 prefix_flags + suffix.next,
                 {room.affixes - 1, room.suffixes - 1, room.has_prefix,
                  room.is_doubtful || is_unusual(flag, suffix, word)});
    for (const char32_t flag : room.has_prefix ? Flags{} : prefix_flags)
      for (const Affix& prefix : class_of(flag, affixes.prefixes_))
        if (word.starts_with(prefix.strip) &&
            meets(all.substr(0, prefix.conditions.size()), prefix.conditions))
          extend(prefix.add + word.substr(prefix.strip.size()), prefix.next, {},
                 {room.affixes - 1, room.suffixes, true,
                  room.is_doubtful || is_unusual(flag, prefix, word)});
  }

  bool is_unusual(char32_t flag, const Affix& affix, std::string_view word) const {
    return affix.next.find_first_of(affixes.restricting_) != npos || affix.strip == word ||
           (!affixes.prefixes_.empty() && affixes.uncombinable_.find(flag) != npos);
  }

  static std::span<const Affix> class_of(
      char32_t flag, const std::unordered_map<char32_t, std::vector<Affix>>& classes) {
    const auto found = classes.find(flag);
    return found == classes.end() ? std::span<const Affix>{} : found->second;
  }

  const Affixes& affixes;
  std::size_t most_forms;
  std::vector<Form> forms = {};
};

std::vector<Affixes::Form> Affixes::forms_of(std::string_view line, int most_affixes,
                                             std::size_t most_forms) const {
  // A line that starts with a tab is a comment, and a field such as "po:prep" ends a word.
  const std::size_t colon = line.find(':');
  if (colon != npos && colon >= 3 && line[colon - 3] == ' ') line = line.substr(0, colon - 3);
  line = trimmed(take_until(line, '\t'), " \r");
  const std::string stem(take_until(line, '/'));
  if (stem.empty()) return {};
  const Flags flags = flags_or_alias(take_field(line));
  Search search{*this, most_forms};
  search.extend(stem, flags, flags,
                {spoils_a_word(stem) ? 0 : most_affixes, 2, false,
                 spoils_a_word(stem) || flags.find_first_of(restricting_) != npos});
  return std::move(search.forms);
}

}  // namespace boggle
