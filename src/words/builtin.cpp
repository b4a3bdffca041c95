#include <boggle/builtin.hpp>

#include "text/embedded.hpp"
#include "words/image.hpp"

namespace boggle {

const Dictionary& builtin_dictionary() {
  static const Dictionary dictionary = image::read(builtin_words_files().front().bytes);
  return dictionary;
}

}  // namespace boggle
