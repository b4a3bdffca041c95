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
std::span<const EmbeddedFile> compact_words_files();
std::span<const EmbeddedFile> kit_files();
std::span<const EmbeddedFile> java_tool_files();
std::span<const EmbeddedFile> offensive_files();
std::span<const EmbeddedFile> page_files();
std::span<const EmbeddedFile> web_files();

}  // namespace boggle

// clang-format off
#ifdef __APPLE__
#define BOGGLE_READ_ONLY_SECTION ".const\n"
#elif defined(_WIN32)
#define BOGGLE_READ_ONLY_SECTION ".section .rdata,\"dr\"\n"
#elif defined(__wasm__)
#define BOGGLE_READ_ONLY_SECTION ".section .rodata.files,\"\",@\n"
#else
#define BOGGLE_READ_ONLY_SECTION ".section .rodata\n"
#endif

#if defined(__APPLE__) || defined(_WIN32)
#define BOGGLE_LABEL(name) ".globl " name "\n" name ":\n"
#else
#define BOGGLE_LABEL(name) ".globl " name "\n.hidden " name "\n" name ":\n.size " name ", 0\n"
#endif

// The assembler takes in megabytes at once; as an array, they would take the compiler minutes.
#define BOGGLE_EMBED(symbol, path)                             \
  asm(BOGGLE_READ_ONLY_SECTION ".balign 64\n"                  \
      BOGGLE_LABEL(#symbol "_start") ".incbin \"" path "\"\n"  \
      BOGGLE_LABEL(#symbol "_end") ".text");                   \
  extern "C" const char symbol##_start[] asm(#symbol "_start"), symbol##_end[] asm(#symbol "_end")
// clang-format on
