#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace boggle {

/// Latin-1 as Windows writes it, with letters and quotes among the control codes.
inline constexpr std::string_view latin_1 = "cp1252";

/// iconv's name for the encoding of some text: `latin_1`, "utf-8", "utf-16le" and so on.
std::string encoding_of(std::string_view bytes);

/// Turns the bytes of one text into UTF-8, a piece at a time.
class Decoder {
public:
  /// Throws `Error` for a name that iconv does not know.
  explicit Decoder(std::string_view encoding);

  /// Removes and converts all of `bytes` but a last character that is not whole. What is no
  /// character becomes U+FFFD.
  std::string take(std::string& bytes);

private:
  std::shared_ptr<void> converter_;
  std::size_t unit_;  ///< Bytes to skip where there is no character.
};

}  // namespace boggle
