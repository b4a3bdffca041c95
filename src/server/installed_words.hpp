#pragma once

#include "rooms/platform.hpp"
#include "rooms/wordnet.hpp"

namespace boggle::server {

class InstalledWords final : public rooms::WordSource {
public:
  /// `own_list` serves its language. English is built in, and the others are the system's.
  InstalledWords(Dictionary own_list, WordListOptions options);

  Language default_language() const override { return own_list_.folding().language; }
  bool has(Language language) const override;
  Dictionary load(Language language) const override;
  std::optional<Dictionary> seed_words(Language language) const override;
  std::string_view credits() const override;
  /// From WordNet, in $WNSEARCHDIR or where Debian puts it.
  std::vector<rooms::Definition> definitions(std::string_view word) const override {
    return wordnet_.define(word);
  }

private:
  Dictionary own_list_;
  WordListOptions options_;
  rooms::WordNet wordnet_;
};

}  // namespace boggle::server
