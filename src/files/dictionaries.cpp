// Dictionaries from a path, and to one.

#include "files/dictionaries.hpp"

#include "dictionary/compiled.hpp"
#include "dictionary/editing.hpp"
#include "files/hunspell.hpp"
#include "os/memory.hpp"
#include "os/text_reader.hpp"
#include "os/whole_file.hpp"

#include <boggle/limits.hpp>

#include <utility>

namespace boggle {

Dictionary load_list(const std::string& path, const WordListOptions& options, ListReading reading,
                     Notes* notes) {
  InputFile file(path);
  reading.name = file.name();
  reading.prefault = prefault;
  try {
    if (compiled::is_compiled(file.head()))
      return compiled::open(file.map(compiled::most_bytes), options);
    std::optional<std::string> text = expand_hunspell(path, notes);
    if (!text)
      text = read_text(std::move(file),
                       {options.encoding, options.language.value_or(Language::english)},
                       limits::word_list_bytes, notes, Quotes::kept);
    return read_word_list(*text, options, reading, notes);
  } catch (const Error& error) {
    throw error.in(reading.name);
  }
}

Dictionary Dictionary::load(const std::string& path, const WordListOptions& options, Notes* notes) {
  return load_list(path, options, {}, notes);
}

void Dictionary::save(const std::string& path) const {
  replace_file(path, compiled::serialize(with_directions(*this)));
}

}  // namespace boggle
