#include "files/packs.hpp"

#include "dictionary/editing.hpp"
#include "dictionary/pack.hpp"
#include "os/file.hpp"
#include "os/process.hpp"
#include "text/format.hpp"

#include <boggle/limits.hpp>

#include <cstdlib>
#include <filesystem>

namespace boggle {
namespace {

Dictionary load_pack(const std::string& path) try {
  InputFile file(path);
  file.undo_gzip(limits::word_list_bytes);
  return unpack(file.map(limits::word_list_bytes).bytes);
} catch (const Error& error) {
  throw error.in(path);
}

}  // namespace

std::optional<std::string> installed_path(Language language, const std::string& own_folder) {
  namespace fs = std::filesystem;
  const fs::path program = own_program().parent_path();
  // A build folder, and then an install as seen from bin/ and from libexec/boggle/.
  std::vector<fs::path> folders{"/usr/share/dict",
                                own_folder,
                                program / "words",
                                program / "../share/boggle/words",
                                program / "../../share/boggle/words",
                                "/usr/local/share/boggle/words",
                                "/usr/share/boggle/words"};
  if (const char* const chosen = std::getenv("BOGGLE_DICT_DIR")) folders = {chosen};
  for (const fs::path& folder : folders)
    for (const char* const ending : {"dict", "pack"}) {
      const fs::path path = folder / formatted("{}.{}", code_of(language), ending);
      if (std::error_code missing; !folder.empty() && fs::is_regular_file(path, missing))
        return path.lexically_normal().string();
    }
  return std::nullopt;
}

Dictionary load_installed(Folding folding, const std::string& own_folder) {
  const std::optional<std::string> path = installed_path(folding.language, own_folder);
  if (!path)
    throw Error(
        ErrorCode::no_word_list,
        formatted("no {} word pack is installed; {}give a word list", name_of(folding.language),
                  folding.language == Language::finnish
                      ? ""
                      : formatted("install {}, or ",
                                  own_folder.empty()
                                      ? "boggle-languages"
                                      : formatted("boggle-words-{}", code_of(folding.language)))))
        .see("dict");
  const Dictionary words =
      path->ends_with(".dict") ? Dictionary::load(*path, {folding.language}) : load_pack(*path);
  return folding.keep_accents ? with_accents(words) : words;
}

bool Dictionary::is_installed(Language language) { return installed_path(language).has_value(); }

Dictionary Dictionary::installed(const WordListOptions& options, Notes* /*notes*/) {
  if (options.keep_capitalized) throw Error("a word pack has no names to keep");
  return load_installed({options.language.value_or(Language::english), options.keep_accents});
}

}  // namespace boggle
