#pragma once

#include "files/wordfreq.hpp"
#include "text/format.hpp"
#include "tool.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace boggle::tools {

/// People write names and English words in every language, so their counts say little of whether a
/// language's own speakers know them as words. The figures are in centibels, by trial on German and
/// Spanish.
class ForeignWords {
public:
  ForeignWords(std::string_view own_code, const std::string& wordfreq, const std::string& scowl)
      : names_(names_in(scowl)) {
    for (std::size_t other = 0; other < others.size(); ++other) {
      if (others[other] == own_code) continue;
      const auto groups =
          read_wordfreq(formatted("{}/small_{}.msgpack.gz", wordfreq, others[other]));
      for (std::size_t group = 0; group < groups.size(); ++group)
        for (const std::string& word : groups[group])
          groups_of_[word].push_back({group, other == 0});
    }
  }

  std::size_t doubt(const std::string& word, std::size_t group) const {
    const auto found = groups_of_.find(word);
    if (found == groups_of_.end()) return 0;
    // Four languages may be the word's own relatives.
    const auto is_as_frequent_abroad = [&](std::size_t within) {
      return std::ranges::count_if(found->second,
                                   [&](Use use) { return use.group <= group + within; }) >= 5;
    };
    const Use first = found->second.front();
    if (names_.contains(word) && is_as_frequent_abroad(100)) return 140;
    if (first.is_english && first.group + 20 <= group)
      return first.group + 120 <= group ? 200 : 110;
    return is_as_frequent_abroad(30) ? 70 : 0;
  }

private:
  static constexpr std::array<std::string_view, 14> others{
      "en", "cs", "de", "es", "fi", "fr", "hu", "id", "it", "nl", "pl", "pt", "sv", "tr"};
  struct Use {
    std::size_t group;
    bool is_english;
  };

  static Dictionary names_in(const std::string& scowl) {
    std::string text;
    for (const char* const file : {"upper.10", "upper.35", "upper.40", "upper.50",
                                   "proper-names.35", "proper-names.40", "proper-names.50"})
      text += text_of(formatted("{}/english-{}", scowl, file));
    return Dictionary::parse(text, {.keep_capitalized = true});
  }

  Dictionary names_;
  std::unordered_map<std::string, std::vector<Use>> groups_of_;
};

}  // namespace boggle::tools
