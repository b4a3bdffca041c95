#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace boggle {

/// The prefixes and suffixes of a Hunspell .aff file. All text is in that file's own encoding.
class Affixes {
public:
  static constexpr int most_on_a_word = 3;  ///< A prefix and two suffixes.

  explicit Affixes(std::string_view aff);

  struct Form {
    std::string text;
    /// Only Hunspell can tell whether it is a word: it comes of a flag such as NEEDAFFIX.
    bool is_doubtful;
  };

  /// What they make of a line of the .dic file. It stops once it has about `most_forms`.
  std::vector<Form> forms_of(std::string_view line, int most_affixes, std::size_t most_forms) const;

private:
  using Flags = std::u32string;

  /// The characters that may stand at one place, or that may not.
  struct Condition {
    std::u32string characters;
    bool is_negated;
  };
  struct Affix {
    std::string strip, add;
    std::vector<Condition> conditions;
    Flags next;
  };
  struct Search;

  void add_affix(bool is_prefix, std::string_view flag, std::string_view fields);
  std::u32string characters_of(std::string_view text) const;
  Flags flags_of(std::string_view field) const;
  Flags flags_or_alias(std::string_view field) const;

  bool is_utf8_ = false;
  std::string flag_type_;
  std::vector<Flags> aliases_;
  Flags restricting_;   ///< Those that may keep a form from being a word.
  Flags uncombinable_;  ///< Classes that do not go with an affix at the other end.
  std::unordered_map<char32_t, std::vector<Affix>> prefixes_, suffixes_;
};

}  // namespace boggle
