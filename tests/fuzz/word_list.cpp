#include "support.hpp"

#include "dictionary/compiled.hpp"
#include "text/utf8.hpp"

#include <boggle/dictionary.hpp>

#include <optional>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace boggle;
  const fuzz::Input input(data, size);
  Notes notes;
  std::optional<Dictionary> words;
  try {
    words = Dictionary::load(input.path(), {input.language(), input.option(0), input.option(1)},
                             &notes);
  } catch (const Error& error) {
    fuzz::require_printable(error.what());
    return 0;
  }
  for (const std::string& note : notes) fuzz::require_printable(note);

  // An exception from here on is a finding: whatever was built must open again, whole.
  const std::string image = compiled::serialize(*words);
  const Dictionary reopened = compiled::open({image, nullptr});
  std::size_t count = 0;
  words->for_each([&](std::string_view word, int /*rarity*/) {
    ++count;
    fuzz::require(reopened.cursor().step(to_utf32(word)).has_value(), "a word survives compiling");
  });
  fuzz::require(count == reopened.size(), "the count of words is true");
  return 0;
}
