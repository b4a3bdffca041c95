#include "dictionary/offensive.hpp"

#include "text/embedded.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <algorithm>

namespace boggle {

OffensiveWords::OffensiveWords(Folding folding)
    : folding_{folding.language}, may_have_accents_(folding.keep_accents) {
  const std::string name = std::string(code_of(folding.language)) + ".txt";
  const auto file = std::ranges::find(offensive_files(), name, &EmbeddedFile::name);
  for (std::string_view text = file == offensive_files().end() ? "" : file->bytes; !text.empty();) {
    for (std::string_view line = take_until(text, '\n'); !line.empty() && !line.starts_with('#');) {
      const std::string_view entry = take_until(line, ' ');
      std::string letters = folding_(trimmed(entry, "*")).value();
      if (entry.starts_with('*'))
        parts_.push_back(std::move(letters));
      else if (entry.ends_with('*'))
        starts_.push_back(std::move(letters));
      else
        words_.insert(std::move(letters));
    }
  }
  std::ranges::sort(starts_);
}

std::optional<Dictionary> OffensiveWords::roots() const {
  std::vector<std::string> all(words_.begin(), words_.end());
  for (const auto* const some : {&starts_, &parts_})
    all.insert(all.end(), some->begin(), some->end());
  return all.empty() ? std::nullopt : std::optional(Dictionary::of(all, folding_));
}

bool OffensiveWords::contains(std::string_view word) const {
  // A game may keep the accents that these lists drop.
  const std::string plain =
      is_ascii(word) || !may_have_accents_ ? std::string(word) : folding_(word).value_or("");
  const auto same_start =
      std::ranges::equal_range(starts_, std::string_view(plain).substr(0, 2), {},
                               [](std::string_view start) { return start.substr(0, 2); });
  return words_.contains(plain) ||
         std::ranges::any_of(same_start,
                             [&](const std::string& start) { return plain.starts_with(start); }) ||
         std::ranges::any_of(parts_, [&](const std::string& part) {
           return plain.find(part) != std::string::npos;
         });
}

}  // namespace boggle
