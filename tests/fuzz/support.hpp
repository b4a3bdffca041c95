#pragma once

#include "os/file.hpp"
#include "text/languages.hpp"
#include "text/quoting.hpp"

#include <boggle/error.hpp>
#include <boggle/language.hpp>

#include <sys/mman.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace boggle::fuzz {

inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", what);
  std::abort();
}

inline void require_printable(std::string_view message) {
  require(printable(message) == message, "a message has no control characters");
}

/// The fuzzer's bytes: the first picks options, and the rest are a file.
class Input {
public:
  Input(const std::uint8_t* data, std::size_t size) : file_(::memfd_create("input", 0)) {
    if (size == 0) return;
    options_ = data[0];
    write_all(file_.get(), {reinterpret_cast<const char*>(data) + 1, size - 1});
  }

  std::string path() const { return "/proc/self/fd/" + std::to_string(file_.get()); }
  bool option(unsigned bit) const { return (options_ >> bit & 1U) != 0; }
  Language language() const { return static_cast<Language>((options_ >> 3) % languages().size()); }

private:
  Descriptor file_;
  unsigned options_ = 0;
};

}  // namespace boggle::fuzz
