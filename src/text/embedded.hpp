#pragma once

// Files that are built into the program. cmake/embed.cmake defines the functions.

#include <span>
#include <string_view>

namespace boggle {

struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

std::span<const EmbeddedFile> builtin_words_files();
std::span<const EmbeddedFile> java_kit_files();
std::span<const EmbeddedFile> offensive_files();
std::span<const EmbeddedFile> report_files();
std::span<const EmbeddedFile> web_files();

}  // namespace boggle

// The assembler takes in megabytes at once; as an array, they would take the compiler minutes.
// clang-format off
#define BOGGLE_EMBED(symbol, path)                     \
  asm(".pushsection .rodata\n"                         \
      ".balign 64\n"                                   \
      ".globl " #symbol "_start, " #symbol "_end\n"    \
      ".hidden " #symbol "_start, " #symbol "_end\n"   \
      #symbol "_start: .incbin \"" path "\"\n"         \
      #symbol "_end: .popsection");                    \
  extern "C" const char symbol##_start[], symbol##_end[]
// clang-format on
