// The ways to get a `Dictionary`, and to keep one.

#include <boggle/dictionary.hpp>

#include "core/io/file.hpp"
#include "core/io/text_reader.hpp"
#include "core/io/tidy.hpp"
#include "core/languages.hpp"
#include "core/text.hpp"
#include "dictionary/compiled.hpp"
#include "dictionary/trie_builder.hpp"
#include "dictionary/word_list.hpp"

#include <boggle/limits.hpp>

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

namespace boggle {
namespace {

void check_agreement(Folding recorded, const WordListOptions& options) {
  if (options.language && options.language != recorded.language)
    throw Error(fmt::format("the dictionary was compiled for {} ({}), not for --language {}",
                            name_of(recorded.language), code_of(recorded.language),
                            code_of(*options.language)));
  if (options.keep_accents && !recorded.keep_accents)
    throw Error("the dictionary was compiled without --keep-accents");
}

std::string installed_path(Language language) {
  const char* const folder = std::getenv("BOGGLE_DICT_DIR");
  return fmt::format("{}/{}", folder != nullptr ? folder : "/usr/share/dict",
                     facts_of(language).word_file);
}

}  // namespace

bool Dictionary::is_installed(Language language) {
  return ::access(installed_path(language).c_str(), F_OK) == 0;
}

Dictionary Dictionary::load(const std::string& path, const WordListOptions& options, Notes* notes) {
  InputFile file(path);
  const std::string name = file.name();
  try {
    if (compiled::is_compiled(file.head())) {
      Dictionary dictionary(compiled::open(file.map(compiled::most_bytes)));
      check_agreement(dictionary.folding(), options);
      return dictionary;
    }
    const std::string text = read_text(std::move(file), limits::word_list_bytes, notes);
    return Dictionary(read_word_list(text, name, options, notes));
  } catch (const Error& error) {
    throw error.in(name);
  }
}

Dictionary Dictionary::parse(std::string_view text, const WordListOptions& options, Notes* notes) {
  if (text.size() > limits::word_list_bytes) refuse_size("the word list", limits::word_list_bytes);
  std::string storage;
  return Dictionary(read_word_list(tidy(text, storage), {}, options, notes));
}

Dictionary Dictionary::installed(const WordListOptions& options, Notes* notes) {
  const LanguageFacts& facts = facts_of(options.language.value_or(Language::english));
  const std::string path = installed_path(facts.language);
  if (!is_installed(facts.language))
    throw Error(
        fmt::format("there is no {} word list at {}; install the package {}, or name a "
                    "list with --dict",
                    facts.name, path, facts.word_package));

  Dictionary dictionary = load(path, options, notes);
  if (notes != nullptr && !dictionary.contains(facts.inflected_word))
    notes->push_back(
        fmt::format("{} has few inflections (no \"{}\"), so most plurals and verb "
                    "forms are not words; name a fuller list with --dict",
                    printable(path), facts.inflected_word));
  return dictionary;
}

Dictionary Dictionary::of(std::span<const std::string> words, Folding folding) {
  TrieBuilder builder(folding, words.size());
  for (const std::string& word : words)
    if (!builder.add(word)) throw Error(in_quotes(word) + " is not all letters");
  return Dictionary(std::move(builder).build());
}

void Dictionary::save(const std::string& path) const {
  replace_file(path, compiled::serialize(*trie_));
}

}  // namespace boggle
