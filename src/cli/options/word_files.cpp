#include "cli/options/word_files.hpp"

#include "console/console.hpp"
#include "console/options.hpp"
#include "dictionary/as_spelled.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/limits.hpp>

namespace boggle::cli {
namespace {

/// An editor's list starts out so.
bool is_blank(std::string_view text) {
  while (!text.empty())
    if (const std::string_view line = trimmed(take_until(text, '\n'), " \t,;");
        !line.empty() && !line.starts_with('#'))
      return false;
  return true;
}

/// Puts the words of each file in the place of its name.
void read_word_files(std::vector<std::string>& lists, Setup& setup) {
  for (std::string& list : lists) {
    if (!is_meant_as_file(list)) {
      if (!has_any(list, ", ") && !setup.words().contains(list))
        note(formatted("there is no file {}, so that is taken for a word", in_quotes(list)));
      continue;
    }
    list =
        read_file(setup, list, limits::word_list_bytes, [&](std::string_view text, Notes* notes) {
          std::string words;
          if (is_blank(text)) return words;
          const Folding folding = setup.folding();
          const Dictionary all =
              Dictionary::parse(text, {folding.language, folding.keep_accents, true}, notes);
          all.for_each([&](std::string_view word, int) { words += as_spelled(word, all) + ','; });
          return words;
        });
  }
}

}  // namespace

Setup with_word_files(Setup setup) {
  Request request = setup.request();
  for (auto* const lists : {&request.demoted, &request.required, &request.blocked})
    read_word_files(*lists, setup);
  return setup.with(request);
}

}  // namespace boggle::cli
