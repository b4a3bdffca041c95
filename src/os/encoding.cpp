#include "os/encoding.hpp"

#include "os/descriptor.hpp"
#include "text/quoting.hpp"

#include <boggle/error.hpp>

#include <iconv.h>
#include <magic.h>

#include <cerrno>
#include <cstdint>
#include <memory>

namespace boggle {

std::string encoding_of(std::string_view bytes) {
  constexpr int only_encodings = MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT |
                                 (MAGIC_NO_CHECK_BUILTIN & ~MAGIC_NO_CHECK_ENCODING);
  const std::unique_ptr<magic_set, void (*)(magic_t)> magic(::magic_open(0), ::magic_close);
  ::magic_load(magic.get(), null_device);         // Encodings need none of its rules.
  ::magic_setflags(magic.get(), only_encodings);  // On Windows, loading clears them.
  const char* const name = ::magic_buffer(magic.get(), bytes.data(), bytes.size());
  if (name == nullptr) throw Error("libmagic cannot tell the encoding");
  return name;
}

Decoder::Decoder(std::string_view encoding) {
  auto* const converter = ::iconv_open("utf-8", std::string(encoding).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw Error(in_quotes(encoding) +
                " is no encoding that this system knows; `iconv -l` lists them")
        .see("encoding");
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
    ++from;
    --left;
  }
  // Hebrew's converter holds back a letter, in case a point follows.
  ::iconv(static_cast<iconv_t>(converter_.get()), nullptr, nullptr, &to, &room);
  bytes.erase(0, bytes.size() - left);
  text.resize(text.size() - room);
  return text;
}

}  // namespace boggle
