#include "server/installed_words.hpp"

#include "console/console.hpp"
#include "console/credits.hpp"
#include "console/options.hpp"
#include "os/file.hpp"
#include "text/format.hpp"

#include <boggle/builtin.hpp>

namespace boggle::server {

InstalledWords::InstalledWords(Dictionary own_list, WordListOptions options)
    : own_list_(std::move(own_list)),
      options_(std::move(options)),
      wordnet_([](const std::string& name) {
        const std::string_view folder = cli::environment("WNSEARCHDIR");
        return InputFile(formatted("{}/{}", folder.empty() ? "/usr/share/wordnet" : folder, name))
            .map(SIZE_MAX);
      }) {}

bool InstalledWords::has(Language language) const {
  return language == default_language() || language == Language::english ||
         Dictionary::is_installed(language);
}

Dictionary InstalledWords::load(Language language) const {
  if (const auto list = seed_words(language)) return cli::WordOptions::with_modern_rarities(*list);
  WordListOptions options = options_;
  options.language = language;
  return Dictionary::installed(options);
}

std::optional<Dictionary> InstalledWords::seed_words(Language language) const {
  if (language == default_language()) return own_list_;
  return language == Language::english ? std::optional(builtin_dictionary()) : std::nullopt;
}

std::string_view InstalledWords::credits() const { return cli::word_credits; }

}  // namespace boggle::server
