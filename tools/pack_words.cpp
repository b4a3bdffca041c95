// Makes a language's CODE.dict and CODE.pack from its line of packs.txt, or says why it cannot:
//   pack-words FOLDER WORDFREQ_FOLDER SCOWL_FOLDER CODE FINGERPRINT PACKAGE PATH LICENCE

#include "dictionary/compiled.hpp"
#include "dictionary/editing.hpp"
#include "dictionary/fingerprint.hpp"
#include "dictionary/pack.hpp"
#include "files/dictionaries.hpp"
#include "foreign_words.hpp"
#include "os/whole_file.hpp"
#include "text/format.hpp"
#include "tool.hpp"

#include <boggle/builtin.hpp>

#include <zlib.h>

#include <filesystem>

namespace boggle::tools {
namespace {

namespace fs = std::filesystem;

Dictionary read_source(Language language, const std::string& package, const fs::path& list,
                       const std::string& wordfreq, const std::string& scowl) {
  if (!fs::exists(list)) throw Error(formatted("it needs Debian's package {}", package));
  if (!fs::exists(wordfreq + "/small_de.msgpack.gz"))
    throw Error("it needs wordfreq; see docs/word-lists.md");
  // A package may have a few words in other scripts, whose letters would come up on boards.
  std::u32string letters = letters_of(Alphabet::of(language));
  if (letters.starts_with(U'A')) letters += letters_of(Alphabet::english());
  Dictionary words = load_list(list.string(), {language}, {.letters = letters}, nullptr);
  // Hunts in these two have always drawn their letters as plain rolls do, and their journals say
  // so.
  if (language == Language::german || language == Language::spanish)
    words = with_letter_counts(words, Alphabet::of(language));

  const fs::path readme = list.parent_path() / "README";
  const std::string notices = text_of(formatted("/usr/share/doc/{}/copyright", package)) +
                              (fs::exists(readme) ? text_of(readme.string()) : "");
  const std::string_view code = language == Language::norwegian ? "nb" : code_of(language);
  const ForeignWords foreign(code, wordfreq, scowl);
  return rated_by(with_notices(words, notices),
                  read_wordfreq(formatted("{}/small_{}.msgpack.gz", wordfreq, code)),
                  std::bind_front(&ForeignWords::doubt, &foreign));
}

void pack_words(Arguments args) {
  const Language language = language_of(args[3]);
  const std::string stem = formatted("{}/{}", args[0], args[3]);
  for (const char* const ending : {".dict", ".pack"}) fs::remove(stem + ending);
  std::optional<Dictionary> words;
  std::string packed;
  try {
    words = language == Language::english
                ? builtin_dictionary()
                : read_source(language, args[5], "/usr/share/" + args[6], args[1], args[2]);
    packed = pack(*words);
    // Of all but the notices, which Debian revises.
    const std::string found =
        fingerprint(packed.substr(0, packed.find('\n')) + packed.substr(packed.find('\0')));
    if (language != Language::english && found != args[4])
      throw Error(formatted("this version of {} or of wordfreq gives other words: {}, not {}",
                            args[5], found, args[4]));
  } catch (const Error& error) {
    std::cerr << formatted("The {} word pack is not built: {}.\n", name_of(language), error.what());
    return;
  }
  if (language != Language::english) replace_file(stem + ".dict", compiled::serialize(*words));
  PendingFile file(stem + ".pack");
  gzFile gzip = ::gzopen(file.temporary_path().c_str(), "wb9");
  const std::size_t written = ::gzfwrite(packed.data(), 1, packed.size(), gzip);
  if (::gzclose(gzip) != Z_OK || written != packed.size()) throw write_failure(stem + ".pack");
  file.commit();
}

}  // namespace
}  // namespace boggle::tools

int main(int argc, char** argv) {
  return boggle::tools::run(boggle::tools::pack_words, argc, argv);
}
