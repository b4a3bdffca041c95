#include <boggle/builtin.hpp>

#include "dictionary/compiled.hpp"

// The assembler takes in megabytes at once; as an array, they would take the compiler minutes.
asm(R"(
  .pushsection .rodata
  .balign 64
  .globl boggle_words_start, boggle_words_end
  .hidden boggle_words_start, boggle_words_end
boggle_words_start:
  .incbin ")" BOGGLE_WORDS_FILE R"("
boggle_words_end:
  .popsection
)");

// NOLINTBEGIN(*-avoid-c-arrays): their size is known only to the assembler.
extern "C" const char boggle_words_start[];
extern "C" const char boggle_words_end[];
// NOLINTEND(*-avoid-c-arrays)

namespace boggle {

const Dictionary& builtin_dictionary() {
  static const Dictionary dictionary(
      compiled::open_trusted({boggle_words_start, boggle_words_end}));
  return dictionary;
}

}  // namespace boggle
