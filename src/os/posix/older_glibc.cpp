// The static libarchive and libstdc++ call these, which glibc has only from version 2.36 on. With
// its own, a program runs on older systems too.

#include <sys/random.h>

#include <cstdint>
#include <cstdlib>

extern "C" {

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
void arc4random_buf(void* bytes, std::size_t count) noexcept {
  if (::getrandom(bytes, count, 0) != static_cast<ssize_t>(count)) std::abort();
}

std::uint32_t arc4random() noexcept {
  std::uint32_t number = 0;
  arc4random_buf(&number, sizeof number);
  return number;
}
}
