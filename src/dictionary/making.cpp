// The ways to make a `Dictionary` from what is in memory.

#include <boggle/dictionary.hpp>

#include "dictionary/compiled.hpp"
#include "dictionary/lexicon_builder.hpp"
#include "dictionary/lists/word_list.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

#include <boggle/limits.hpp>

#include <utility>

namespace boggle {

Dictionary Dictionary::from_bytes(std::string bytes, const WordListOptions& options, Notes* notes) {
  if (compiled::is_compiled(bytes)) {
    const auto image = std::make_shared<const std::string>(std::move(bytes));
    return compiled::open({*image, image}, options);
  }
  if (!is_utf8(bytes) || bytes.find('\0') != npos)
    throw Error("the bytes are neither a compiled dictionary nor UTF-8 text");
  return parse(bytes, options, notes);
}

Dictionary Dictionary::parse(std::string_view text, const WordListOptions& options, Notes* notes) {
  if (text.size() > limits::word_list_bytes) refuse_size("the word list", limits::word_list_bytes);
  std::string storage;
  return read_word_list(tidy(text, storage, Quotes::kept), options, {}, notes);
}

Dictionary Dictionary::of(std::span<const std::string> words, Folding folding) {
  LexiconBuilder builder(folding, words.size());
  for (const std::string& word : words)
    if (!builder.add(word)) throw Error(in_quotes(word) + " is not all letters");
  return builder.build();
}

}  // namespace boggle
