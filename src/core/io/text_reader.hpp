#pragma once

#include "core/io/file.hpp"
#include "core/io/gunzip.hpp"

#include <boggle/error.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace boggle {

/// The one reader of users' text files. Whatever the compression, encoding and line ends, it gives
/// tidy UTF-8, some whole lines at a time, and does not wait for more input once it has a line.
class TextReader {
public:
  TextReader(InputFile file, std::size_t longest_line, Notes* notes);

  const std::string& name() const { return bytes_.file().name(); }

  /// The next lines, each with its "\n", valid until the next call. Empty at the end.
  std::string_view next();

  /// The number of the first line that `next` last gave.
  std::size_t line() const { return line_; }

private:
  struct Encoding {
    std::size_t unit_bytes = 1;
    bool big_endian = false;
  };

  void read_more();
  void detect_encoding();
  void decode_wide_units();
  std::size_t end_of_whole_lines(std::size_t from) const;
  std::string_view as_utf8(std::string_view lines);

  Gunzip bytes_;
  std::size_t longest_line_;
  Notes* notes_;
  Encoding encoding_;
  std::string raw_;      ///< Read, but not yet decoded.
  std::string pending_;  ///< Decoded, but not yet a whole line.
  std::string lines_, recoded_, tidied_;
  std::size_t line_ = 1;
  std::size_t next_line_ = 1;
  bool started_ = false;
  bool ended_ = false;
  bool after_carriage_return_ = false;
  bool met_latin1_ = false;
};

/// A whole file through a `TextReader`. Refuses more than `limit` bytes of text.
std::string read_text(InputFile file, std::size_t limit, Notes* notes);

}  // namespace boggle
