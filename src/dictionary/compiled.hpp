#pragma once

// The compiled dictionary: a `Lexicon` behind a header. docs/formats.md has the format.

#include "text/shared_bytes.hpp"

#include <boggle/dictionary.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace boggle::compiled {

/// The first byte is not text, and the line ends show if a transfer converted them.
inline constexpr std::string_view magic =
    "\x89"
    "BOG\r\n\x1a\n";
inline constexpr std::size_t most_bytes = std::size_t{2} << 30;

/// Whether a file that starts with `head` is meant to be one, even if it is cut short.
bool is_compiled(std::string_view head);

/// Points a dictionary into `image`, which must be aligned for 8 bytes. Whatever the bytes, the
/// result is safe to search, or an `Error`.
Dictionary open(SharedBytes image, const WordListOptions& options = {});

std::string serialize(const Dictionary& words);

/// Recomputes the checksum of an image.
void seal(std::string& image);

}  // namespace boggle::compiled
