#include "game/offensive.hpp"

#include "text/embedded.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <algorithm>

namespace boggle {

OffensiveWords::OffensiveWords(Language language) : folding_{language} {
  const std::string name = std::string(code_of(language)) + ".txt";
  for (std::string_view text =
           std::ranges::find(offensive_files(), name, &EmbeddedFile::name)->bytes;
       !text.empty();) {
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

bool OffensiveWords::contains(std::string_view word) const {
  // A game may keep the accents that these lists drop.
  const std::string plain = is_ascii(word) ? std::string(word) : folding_(word).value_or("");
  const auto same_initial = std::ranges::equal_range(
      starts_, plain[0], {}, [](const std::string& start) { return start[0]; });
  return words_.contains(plain) ||
         std::ranges::any_of(same_initial,
                             [&](const std::string& start) { return plain.starts_with(start); }) ||
         std::ranges::any_of(parts_, [&](const std::string& part) {
           return plain.find(part) != std::string::npos;
         });
}

}  // namespace boggle
