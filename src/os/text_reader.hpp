#pragma once

#include "os/encoding.hpp"
#include "os/file.hpp"
#include "text/tidy.hpp"

#include <boggle/error.hpp>
#include <boggle/language.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace boggle {

/// For text that is not Unicode: iconv's name if the user gave one, or else the language's code
/// page.
struct Encoding {
  std::string given = {};
  Language language = Language::english;
};

/// The one reader of users' text files. Whatever the compression, encoding and line ends, it gives
/// tidy UTF-8, some whole lines at a time, and does not wait for more input once it has a line.
class TextReader {
public:
  TextReader(InputFile file, Encoding encoding, std::size_t longest_line, Notes* notes,
             Quotes quotes = Quotes::straightened);

  const std::string& name() const { return file_.name(); }

  /// The next lines, each with its "\n", valid until the next call. Empty at the end.
  std::string_view next();

  /// The number of the first line that `next` last gave.
  std::size_t line() const { return line_; }

private:
  void read_more();
  void choose_decoder();
  std::size_t end_of_whole_lines(std::size_t from) const;

  InputFile file_;
  Encoding encoding_;
  std::size_t longest_line_;
  Notes* notes_;
  Quotes quotes_;
  std::optional<Decoder> decoder_;  ///< From the first byte that is not ASCII.
  std::string raw_;                 ///< Read, but not yet decoded.
  std::string pending_;             ///< Decoded, but not yet a whole line.
  std::string lines_, tidied_;
  std::size_t line_ = 1;
  std::size_t next_line_ = 1;
  bool started_ = false;
  bool ended_ = false;
  bool after_carriage_return_ = false;
};

/// A whole file through a `TextReader`. Refuses more than `limit` bytes of text.
std::string read_text(InputFile file, const Encoding& encoding, std::size_t limit, Notes* notes,
                      Quotes quotes = Quotes::straightened);

/// What `parse` makes of that text. Its errors are placed in the file.
template <class Parse>
auto parse_file(const std::string& path, const Encoding& encoding, std::size_t limit, Notes* notes,
                const Parse& parse, Quotes quotes = Quotes::straightened) {
  InputFile file(path);
  const std::string name = file.name();
  try {
    return parse(read_text(std::move(file), encoding, limit, notes, quotes));
  } catch (const Error& error) {
    throw error.in(name);
  }
}

}  // namespace boggle
