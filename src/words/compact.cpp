// The built-in words without their index, at a twelfth of the size. It is for the referee and the
// server, which run for long enough to build one.

#include <boggle/builtin.hpp>

#include "dictionary/compiled.hpp"
#include "text/embedded.hpp"

namespace boggle {

const Dictionary& builtin_dictionary() {
  static const Dictionary dictionary = compiled::open({compact_words_files().front().bytes, {}});
  return dictionary;
}

}  // namespace boggle
