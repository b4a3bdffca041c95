// Makes the dictionary that goes into the program, from one list or from SCOWL's files:
//   compile-words STEM NOTICES RARITIES LIST...
// It writes STEM.image and STEM.dict.

#include "dictionary/compiled.hpp"
#include "dictionary/editing.hpp"
#include "dictionary/lexicon_builder.hpp"
#include "dictionary/rarity.hpp"
#include "os/whole_file.hpp"
#include "text/strings.hpp"
#include "tool.hpp"
#include "words/image.hpp"

namespace boggle::tools {
namespace {

Dictionary read_scowl(Arguments files, const std::string& rarities) {
  std::string text;
  for (const std::string& file : files) text += text_of(file);
  LexiconBuilder builder({});
  // A few names and symbols such as kHz have strayed into the files of words.
  for (std::string_view rest = text; !rest.empty();)
    if (const std::string_view word = take_until(rest, '\n'); std::ranges::none_of(word, is_upper))
      builder.add(word);
  return with_rarities(builder.build(), Dictionary::load(rarities));
}

void compile_words(Arguments args) {
  const Arguments lists = args.subspan(3);
  const Dictionary words =
      lists.size() == 1 ? Dictionary::load(lists[0]) : read_scowl(lists, args[2]);
  const Dictionary credited =
      with_notices(with_notices(words, text_of(args[1])), lists.size() == 1 ? "" : wordfreq_notice);
  const Dictionary directed = with_directions(credited);
  replace_file(args[0] + ".image", image::write(directed));
  replace_file(args[0] + ".dict", compiled::serialize(directed));
}

}  // namespace
}  // namespace boggle::tools

int main(int argc, char** argv) {
  return boggle::tools::run(boggle::tools::compile_words, argc, argv);
}
