#pragma once

#include <string>
#include <string_view>

namespace boggle {

/// Latin-1 as Windows writes it, with letters and quotes among the control codes.
inline constexpr std::string_view latin_1 = "cp1252";

/// iconv's name for the encoding of some text: `latin_1`, "utf-8", "utf-16le" and so on.
std::string encoding_of(std::string_view bytes);

/// Removes and converts all of `bytes` but a last character that is not whole. What is no
/// character becomes U+FFFD.
std::string take_as_utf8(std::string& bytes, const std::string& encoding);

}  // namespace boggle
