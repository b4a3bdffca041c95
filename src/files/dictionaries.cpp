// Dictionaries from a path, and to one.

#include "core/advice.hpp"
#include "dictionary/compiled.hpp"
#include "dictionary/word_list.hpp"
#include "os/memory.hpp"
#include "os/text_reader.hpp"
#include "text/format.hpp"
#include "text/languages.hpp"
#include "text/quoting.hpp"

#include <boggle/dictionary.hpp>
#include <boggle/limits.hpp>

#include <cstdlib>
#include <filesystem>
#include <utility>

namespace boggle {
namespace {

std::string installed_path(Language language) {
  const char* const folder = std::getenv("BOGGLE_DICT_DIR");
  return formatted("{}/{}", folder != nullptr ? folder : "/usr/share/dict",
                   facts_of(language).word_file);
}

}  // namespace

Dictionary Dictionary::load(const std::string& path, const WordListOptions& options, Notes* notes) {
  InputFile file(path);
  const std::string name = file.name();
  try {
    if (compiled::is_compiled(file.head()))
      return Dictionary(compiled::open(file.map(compiled::most_bytes), options));
    const std::string text = read_text(std::move(file), limits::word_list_bytes, notes);
    return Dictionary(read_word_list(text, name, options, notes, prefault));
  } catch (const Error& error) {
    throw error.in(name);
  }
}

bool Dictionary::is_installed(Language language) {
  std::error_code missing;
  return std::filesystem::exists(installed_path(language), missing);
}

Dictionary Dictionary::installed(const WordListOptions& options, Notes* notes) {
  const LanguageFacts& facts = facts_of(options.language.value_or(Language::english));
  const std::string path = installed_path(facts.language);
  if (!is_installed(facts.language))
    throw Error(formatted("there is no {} word list at {}; install the package {}, or {}",
                          facts.name, path, facts.word_package, advice::other_list));

  Dictionary dictionary = load(path, options, notes);
  if (notes != nullptr && !dictionary.contains(facts.inflected_word))
    notes->push_back(formatted(
        "{} has few inflections (no \"{}\"), so most plurals and verb forms are not words; {}",
        printable(path), facts.inflected_word, advice::other_list));
  return dictionary;
}

void Dictionary::save(const std::string& path) const {
  replace_file(path, compiled::serialize(*trie_));
}

}  // namespace boggle
