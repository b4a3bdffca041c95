// Runs during the build, to make the dictionary that goes into the program:
//   compile-words OUTPUT --notices=[FILE] LIST          any word list
//   compile-words OUTPUT --notices=[FILE] FILE.SIZE...  SCOWL's files, each named for its size

#include "dictionary/entries.hpp"
#include "dictionary/trie_builder.hpp"
#include "os/text_reader.hpp"
#include "text/strings.hpp"

#include <boggle/dictionary.hpp>
#include <boggle/limits.hpp>

#include <algorithm>
#include <cstdio>
#include <deque>
#include <exception>
#include <span>

namespace {

using namespace boggle;

std::string text_of(const std::string& path) {
  return read_text(InputFile(path), limits::word_list_bytes, nullptr);
}

Dictionary from_scowl(std::span<const std::string> files) {
  TrieBuilder builder({});
  std::deque<std::string> texts;
  for (const std::string& file : files) {
    const auto size = to_number<std::uint8_t>(std::string_view(file).substr(file.rfind('.') + 1));
    if (!size) throw Error("the name does not end in a SCOWL size", 0, file);
    for (std::string_view text = texts.emplace_back(text_of(file)); !text.empty();) {
      const std::string_view word = take_until(text, '\n');
      // A few names and symbols such as kHz have strayed into these files.
      if (std::ranges::none_of(word, is_upper)) builder.add(word, *size);
    }
  }
  return Trie::as_dictionary(std::move(builder).build());
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> args(argv + 1, argv + argc);
    if (args.size() < 3) throw Error("usage: compile-words OUTPUT --notices=[FILE] LIST...");
    const auto lists = std::span(args).subspan(2);
    const Dictionary words = lists.size() == 1 ? Dictionary::load(lists[0]) : from_scowl(lists);

    const std::string notice_file = args[1].substr(args[1].find('=') + 1);
    const std::string notices = notice_file.empty() ? "" : text_of(notice_file);
    with_notices(words, notices).save(args[0]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "compile-words: %s\n", error.what());
    return 1;
  }
}
