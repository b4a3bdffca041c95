#include "files/installed.hpp"

#include "dictionary/entries.hpp"
#include "files/dictionaries.hpp"
#include "files/frequencies.hpp"
#include "os/text_reader.hpp"
#include "text/advice.hpp"
#include "text/format.hpp"
#include "text/languages.hpp"
#include "text/quoting.hpp"

#include <cstdlib>
#include <filesystem>

namespace boggle {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> if_present(const fs::path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing) ? std::optional(path.string()) : std::nullopt;
}

const char* chosen_folder() { return std::getenv("BOGGLE_DICT_DIR"); }

fs::path own_path(Language language) {
  return fs::path(chosen_folder() != nullptr ? chosen_folder() : "/usr/share/dict") /
         formatted("{}.dict", code_of(language));
}

std::optional<std::string> path_of(const ListSource& source) {
  if (chosen_folder() == nullptr) return if_present(fs::path("/usr/share") / source.path);
  if (source.path.ends_with("/words")) return std::nullopt;  // Tanglet's all have that name.
  return if_present(chosen_folder() / fs::path(source.path).filename());
}

/// A package may have a few words in other scripts, whose letters would come up on boards.
std::u32string usual_letters(Language language) {
  std::u32string letters = letters_of(Alphabet::of(language));
  if (letters.starts_with(U'A')) letters += letters_of(Alphabet::english());
  return letters;
}

std::string notices_of(const ListSource& source, const fs::path& list) {
  std::string notices;
  for (const fs::path& file :
       {fs::path("/usr/share/doc") / source.package / "copyright", list.parent_path() / "README"})
    if (const auto path = if_present(file))
      notices += read_text(InputFile(*path), std::size_t{1} << 20, nullptr);
  return notices;
}

/// So that a seed gives the same boards by frequency as it does with no list at all.
Dictionary with_usual_counts(const Dictionary& words) {
  const Alphabet usual = Alphabet::of(words.folding().language);
  if (letters_of(words.alphabet()) != letters_of(usual)) return words;
  const auto trie = std::make_shared<Trie>(Trie::of(words));
  trie->alphabet = usual;
  return Trie::as_dictionary(trie);
}

[[noreturn]] void refuse_missing(const LanguageFacts& facts) {
  const std::string packages =
      facts.first_list.package.empty()
          ? std::string(facts.list.package)
          : formatted("{} (or {})", facts.list.package, facts.first_list.package);
  throw Error(formatted("there is no {} word list; {}compile one to {}, or {}", facts.name,
                        packages.empty() ? "" : formatted("install the package {}, ", packages),
                        own_path(facts.language).string(), advice::other_list));
}

}  // namespace

std::optional<std::string> installed_path(Language language) {
  const LanguageFacts& facts = facts_of(language);
  for (auto path : {if_present(own_path(language)), path_of(facts.list), path_of(facts.first_list)})
    if (path) return path;
  return std::nullopt;
}

bool Dictionary::is_installed(Language language) { return installed_path(language).has_value(); }

Dictionary Dictionary::installed(const WordListOptions& options, Notes* notes) {
  const LanguageFacts& facts = facts_of(options.language.value_or(Language::english));
  const std::optional<std::string> path = installed_path(facts.language);
  if (!path) refuse_missing(facts);
  const WordListOptions reading{facts.language, options.keep_accents, options.keep_capitalized};
  if (path == own_path(facts.language)) return load(*path, reading, notes);

  // What a package's list has besides words is no news to its user.
  const Dictionary list =
      load_list(*path, reading,
                {.letters = options.keep_accents ? U"" : usual_letters(facts.language)}, nullptr);
  const bool is_poorer = path != path_of(facts.list);
  if (is_poorer && notes != nullptr)
    notes->push_back(formatted("{} lacks many words; the package {} has a fuller list",
                               printable(*path), facts.list.package));
  const Dictionary words =
      with_notices(facts.first_list.package.empty() || is_poorer ? list : with_usual_counts(list),
                   notices_of(is_poorer ? facts.first_list : facts.list, *path));
  return rated_by_frequency(words).value_or(words);
}

std::optional<Dictionary> first_release_words(WordListOptions options) {
  const LanguageFacts& facts = facts_of(options.language.value_or(Language::english));
  const auto path = path_of(facts.first_list.package.empty() ? facts.list : facts.first_list);
  if (!facts.is_of_first_release() || !path) return std::nullopt;
  options.keep_capitalized |= facts.capitalizes_nouns;
  options.encoding.clear();
  return Dictionary::load(*path, options);
}

}  // namespace boggle
