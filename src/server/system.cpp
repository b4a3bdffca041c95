#include "server/system.hpp"

#include "console/console.hpp"
#include "console/credits.hpp"
#include "os/file.hpp"
#include "text/format.hpp"

#include <boggle/builtin.hpp>

#include <ctime>

namespace boggle::server {

std::chrono::milliseconds SystemClock::elapsed() const {
  return std::chrono::floor<std::chrono::milliseconds>(
      std::chrono::steady_clock::now().time_since_epoch());
}

std::int64_t SystemClock::unix_time() const { return std::time(nullptr); }

std::string SystemClock::today() const {
  const std::time_t now = std::time(nullptr);
  std::tm date{};
  ::localtime_r(&now, &date);
  return formatted("{}-{:02}-{:02}", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

bool InstalledWords::has(Language language) const {
  return language == default_language() || language == Language::english ||
         Dictionary::is_installed(language);
}

Dictionary InstalledWords::load(Language language) const {
  if (language == default_language()) return own_list_;
  if (language == Language::english) return builtin_dictionary();
  WordListOptions options = options_;
  options.language = language;
  return Dictionary::installed(options);
}

std::string_view InstalledWords::credits() const { return cli::word_credits; }

SharedBytes InstalledWords::wordnet_file(const std::string& name) const {
  const std::string_view folder = cli::environment("WNSEARCHDIR");
  return InputFile(formatted("{}/{}", folder.empty() ? "/usr/share/wordnet" : folder, name))
      .map(SIZE_MAX);
}

}  // namespace boggle::server
