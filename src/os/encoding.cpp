#include "os/encoding.hpp"

#include "os/descriptor.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <boggle/error.hpp>

#include <iconv.h>
#include <magic.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace boggle {
namespace {

std::string ask_libmagic(std::string_view bytes) {
  constexpr int only_encodings = MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT |
                                 (MAGIC_NO_CHECK_BUILTIN & ~MAGIC_NO_CHECK_ENCODING);
  const std::unique_ptr<magic_set, void (*)(magic_t)> magic(::magic_open(only_encodings),
                                                            ::magic_close);
  ::magic_load(magic.get(), null_device);  // Encodings need none of its rules.
  const char* const name = ::magic_buffer(magic.get(), bytes.data(), bytes.size());
  if (name == nullptr) throw Error("libmagic cannot tell the encoding");
  return name;
}

}  // namespace

std::string encoding_of(std::string_view bytes) {
  const std::size_t first_zero = bytes.find('\0');
  if (first_zero == npos && is_ascii(bytes)) return "utf-8";
  // libmagic reads only so far, so it starts at the first byte that tells it anything.
  const auto tells = [](char c) { return static_cast<signed char>(c) <= 0; };
  std::string name = ask_libmagic({std::ranges::find_if(bytes, tells), bytes.end()});
  if (name == "iso-8859-1" || name == "unknown-8bit") return std::string(latin_1);
  if (name.starts_with("utf-")) return name;
  // It knows UTF-16 only by a byte-order mark, and files without one must go on reading.
  if (std::ranges::count(bytes, '\0') * 32 <= std::ssize(bytes)) return "utf-8";
  return first_zero % 2 == 0 ? "utf-16be" : "utf-16le";
}

Decoder::Decoder(std::string_view encoding)
    : unit_(encoding.find("-16") == 3   ? 2
            : encoding.find("-32") == 3 ? 4
                                        : 1) {
  auto* const converter = ::iconv_open("utf-8", std::string(encoding).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw Error(in_quotes(encoding) +
                " is no encoding that this system knows; `iconv -l` lists them");
  converter_.reset(converter, ::iconv_close);
}

std::string Decoder::take(std::string& bytes) {
  constexpr std::string_view replacement = "\ufffd";
  std::string text(4 * bytes.size() + 4, '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t left = bytes.size();
  std::size_t room = text.size();
  while (::iconv(static_cast<iconv_t>(converter_.get()), &from, &left, &to, &room) == SIZE_MAX &&
         errno == EILSEQ) {
    to += replacement.copy(to, room);
    room -= replacement.size();
    from += std::min(unit_, left);
    left -= std::min(unit_, left);
  }
  bytes.erase(0, bytes.size() - left);
  text.resize(text.size() - room);
  return text;
}

}  // namespace boggle
